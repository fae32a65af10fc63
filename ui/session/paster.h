#pragma once

#include "ui/model/item.h"
#include "ui/session/background.h"
#include "ui/session/prompter.h"

#include <QImage>

#include <functional>

namespace sudoku::ui {

class DiagnosticNotice;
class Session;

/// What a clipboard or a drag holds. Any of it may be empty.
struct Offered {
    QString text;
    QString html;
    QImage image;
};

/// What was found in a paste or a drop.
struct Pasted {
    io::Record first;
    bool holdsMore = false;
    Items all; ///< all its boards, if it holds several and they fit in a document
    bool isPicture = false;
    bool hasCornersPlaced = false; ///< the user pointed the grid out
};

/// Puts boards into the document on show, each time as one undo step.
class Paster : public QObject
{
    Q_OBJECT

public:
    Paster(Session& session, Prompter& prompter, DiagnosticNotice& diagnostics);

    /// Puts the board that is offered on the board on show or, in a collection, after it. If there are
    /// several, it offers to add them.
    void paste(const Offered& offered);
    /// Puts the grid that the user has pointed out on a picture on the board on show.
    void readWithin(const io::Picture& picture, const io::Corners& corners);
    /// Adds `items` after the board on show if the user agrees. Returns the user's choice.
    Choice askToAdd(const Items& items, Choice alternative);

    bool isReading() const { return m_reading.isRunning(); }

private:
    void readInBackground(const Task<Pasted>::Job& job);
    void cancel();
    void commit(const Pasted& pasted);

    Session& m_session;
    Prompter& m_prompter;
    DiagnosticNotice& m_diagnostics;
    Task<Pasted> m_reading;
};

} // namespace sudoku::ui
