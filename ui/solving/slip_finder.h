#pragma once

#include "core/solver/copy_review.h"
#include "ui/session/background.h"

#include <QObject>

namespace sudoku::ui {

/// Reviews a copy in the background. Only the latest request gets an answer.
class SlipFinder : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// Starts a search, and returns at once. Pass nullopt to cancel.
    void ask(const std::optional<Copy>& copy);

    /// The findings are empty until the search has ended.
    const CopyReview& findings() const { return m_findings; }
    /// Whether an answer is still to come.
    bool isWorking() const { return m_task.isRunning(); }

signals:
    void findingsChanged();

private:
    Task<CopyReview> m_task;
    std::optional<Copy> m_asked;
    CopyReview m_findings;
};

} // namespace sudoku::ui
