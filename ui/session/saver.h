#pragma once

#include "core/homework/table.h"
#include "ui/session/prompter.h"

#include <QCoreApplication>

#include <functional>

namespace sudoku::ui {

class Document;
class Session;

/// Writes every file that the user asks for, and stands between unsaved work and whatever would replace it.
class Saver
{
    Q_DECLARE_TR_FUNCTIONS(sudoku::ui::Saver)

public:
    Saver(Session& session, Prompter& prompter);

    /// These two save the document on show, with all its boards, and while marking as a marking file. They
    /// return false if nothing was saved.
    bool save();
    bool saveAs();
    /// Writes a copy of the chosen rows' boards. The document stays as it is.
    void saveChosenRows();

    /// Asks for a file, suggesting `name` with its suffix, and writes what `content` then gives, unless
    /// that is nothing. Returns the path that was written, or else an empty one.
    QString exportFile(const QString& title, const QString& name, const QString& filter,
                       const std::function<std::optional<QByteArray>()>& content);

    /// The same for a spreadsheet: a workbook, or CSV if the user gives that suffix. `name` has none.
    void exportTable(const QString& title, const QString& name,
                     const std::function<std::optional<Table>()>& content);

    /// Asks what to do with the user's unsaved work, if there is any. True if it may now be replaced.
    bool mayReplaceWork();

private:
    bool savesMarking() const;
    /// Without `bytes`, it tells the user that they could not be made.
    bool write(const QString& path, const std::optional<QByteArray>& bytes, Document* document = nullptr);
    /// Empty if the user cancels. An existing file is chosen only if the user agrees to lose it.
    QString chooseTarget(const QString& title, QString suggestion, const QString& filter);
    bool mayReplaceFile(const QString& path);
    /// Takes the records that gave no board out of the document, if the user agrees.
    bool leaveOutUnreadable(Document& document);
    bool saveTo(Document& document, const QString& path);

    Session& m_session;
    Prompter& m_prompter;
};

} // namespace sudoku::ui
