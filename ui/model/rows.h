#pragma once

#include "core/io/comma/writer.h"
#include "core/rules/verdict.h"
#include "ui/model/item.h"

#include <QByteArrayList>

namespace sudoku::ui {

/// The boards that a list shows: those of a document, or of a list that is too long to be one.
class Rows
{
public:
    /// What is asked of every row, and can be had much faster than its item.
    struct Summary {
        Verdict verdict = Verdict::Incomplete;
        bool isBoard = false; ///< else the row stands for a record that gave none
        bool hasWarning = false;
        bool hasDoubts = false;
        bool isUnsure = false;
    };

    virtual ~Rows() = default;

    virtual qsizetype size() const = 0;
    virtual Item item(qsizetype index) const = 0;
    virtual Summary summaryOf(qsizetype index) const = 0;
    virtual Board boardOf(qsizetype index) const = 0;

    std::optional<Board> puzzleOf(qsizetype index) const { return item(index).puzzle(); }

    /// Returns these rows as Save would write them, less those that are no boards.
    QByteArray commaTextOf(const QList<qsizetype>& indexes) const
    {
        QByteArrayList records;
        for (const qsizetype index : indexes) {
            if (const Item one = item(index); !one.isUnreadable())
                records << io::toCommaRecord(one.state, one.title);
        }
        return records.join('\n');
    }
};

} // namespace sudoku::ui
