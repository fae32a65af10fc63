#pragma once

#include "core/io/sheets/html_tree.h"

#include <QHash>
#include <QSet>

namespace sudoku::io {

/// The value of each property, in lower case.
using Declarations = QHash<QString, QString>;

/// Adds those of the declarations, such as "color: red; margin: 0", that bear on what can be seen. Those that
/// are not followed become "may-hide", "may-show" or "no-room".
void declare(Declarations& declarations, const QString& css);
/// Adds one declaration. An important one is replaced only by another such.
void declare(Declarations& declarations, const QString& name, const QString& value);

/// The style rules of a page, and which of them concern an element.
class StyleSheet
{
public:
    struct Match {
        int specificity = 0;
        qsizetype rule = 0;
        bool isSure = true;       ///< all of its selector and of its conditions is followed
        bool isGenerated = false; ///< it is for ::before or ::after

        auto operator<=>(const Match&) const = default;
    };

    /// Adds rules that hold on these `media`. A higher `rank` overrides any selector of a lower one.
    void add(QString css, const QString& media, int rank);
    /// Returns the rules that may apply, the weakest first. Each element must be asked for in the page's
    /// order, with its `position` among its siblings, from 1. `steps` is reduced by the work done.
    std::vector<Match> match(xmlNode& element, int position, qint64& steps);
    const Declarations& declarationsOf(const Match& match) const { return m_rules[match.rule]; }

private:
    /// What a selector asks of one element. It follows the step before it in m_steps, if it has a combinator.
    struct Step {
        QChar combinator;
        QList<std::pair<QStringList, bool>> tests; ///< names, and whether the element has one of them
        std::optional<Match> match;                ///< only in the last step of a selector
    };

    void addSelector(const QString& selector, Match match);
    void addStep(Step step);

    QList<Declarations> m_rules;
    std::vector<Step> m_steps;
    QHash<QString, QList<qsizetype>> m_stepsOfName; ///< each step is listed under a name that it needs
    QSet<std::pair<qsizetype, const xmlNode*>> m_passed;
};

} // namespace sudoku::io
