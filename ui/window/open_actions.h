#pragma once

#include "core/io/record.h"
#include "core/rules/sheet.h"
#include "ui/model/source.h"
#include "ui/window/window_parts.h"

#include <QObject>

class QMenu;

namespace sudoku::ui {

class ListActions;
class SaveActions;

/// New, Open, Open Folder, the recent files, the examples and new puzzles. What holds more than one record
/// goes on to the list.
class OpenActions : public QObject
{
    Q_OBJECT

public:
    OpenActions(const WindowParts& parts, SaveActions* saving, ListActions* list);

    void addTo(QMenu* menu);

    void addNewPuzzleTo(QMenu* menu);
    void addExamplesTo(QMenu* menu);
    /// Pops the examples up over the board, which works where there is no menu bar.
    void offerExamples();

    /// Files, folders, or both.
    void open(const QStringList& paths);

private:
    void openFresh(const Sheet& sheet, const QString& name);
    bool openAlone(const io::Record& record, const Sheet& sheet, const Source& source);
    void fillRecent(QMenu* menu);

    WindowParts m_parts;
    SaveActions* m_saving;
    ListActions* m_list;
    QMenu* m_examples = nullptr;
};

} // namespace sudoku::ui
