#pragma once

#include "core/io/record.h"

#include <QObject>

#include <functional>

namespace sudoku::ui {

class Prompter;
class Session;

/// Tells the user what the reader said about the current board, and offers the ways to mend a board that it
/// refused.
class DiagnosticNotice : public QObject
{
    Q_OBJECT

public:
    DiagnosticNotice(Session& session, Prompter& prompter);

    /// Shows these sentences about the board on show, or takes the notice away if there are none.
    void show(const QStringList& sentences);

    /// If a picture gave an error and no board, says why, offers to place the corners, and returns
    /// true. The notice starts with `name`, if there is one. When the user accepts, `prepare` runs first, and
    /// may call it off.
    bool offerCorners(const std::optional<io::Diagnostic>& error, const io::Picture& picture,
                      const QString& name = {}, const std::function<bool()>& prepare = {});

    /// Shows the error with its line of the file. Returns true if the user wants the cells that could be
    /// read.
    bool acceptsPartOf(const QString& path, io::Diagnostic error);

signals:
    /// The user wants to point out the grid on a picture in which none was found.
    void cornersWanted(const sudoku::io::Picture& picture);

private:
    void showForCurrentItem();

    Session& m_session;
    Prompter& m_prompter;
    bool m_wasUnreadable = false;
};

} // namespace sudoku::ui
