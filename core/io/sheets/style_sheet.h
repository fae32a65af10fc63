#pragma once

#include <QMap>
#include <QStringList>

#include <vector>

namespace sudoku::io {

/// The value of each property, in lower case. An important one has "!" before its name.
using Declarations = QMap<QString, QString>;

/// Returns those of the declarations, such as "color: red; margin: 0", that bear on what can be seen. Those
/// that are not followed become "may-hide", "may-show", "no-room" or "adds-digit".
Declarations declarationsIn(const QString& css);

/// A rule with one selector. What is not followed of the selector or of its conditions is left out, so the
/// rule matches at least the elements that it should, and it is then not sure.
struct StyleRule {
    Declarations declarations;
    int weight = 0; ///< the rank of its sheet, and then its specificity
    bool isSure = true;
    /// The names that some ancestors and then the element must have: "td.key > b" is {td .key} {> b}.
    /// A name that it must not have has "!" before it.
    QList<QStringList> steps{QStringList()};
};

/// Adds the rules of a sheet for these `media`. A higher `rank` overrides any selector of a lower one.
void addRules(std::vector<StyleRule>& rules, QString css, const QString& media, int rank, qint64& workLeft);

} // namespace sudoku::io
