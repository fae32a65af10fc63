#pragma once

#include "core/io/record.h"
#include "ui/model/source.h"
#include "ui/window/window_parts.h"

#include <QObject>

class QMenu;

namespace sudoku::ui {

class ListActions;
class SaveActions;

/// New, Open, Open Folder and the recent files. What holds more than one record goes on to the list.
class OpenActions : public QObject
{
    Q_OBJECT

public:
    OpenActions(const WindowParts& parts, SaveActions* saving, ListActions* list);

    void addTo(QMenu* menu);

    /// Files, folders, or both.
    void open(const QStringList& paths);

private:
    void newBoard();
    bool openAlone(const io::Record& record, const Source& source);
    void fillRecent(QMenu* menu);

    WindowParts m_parts;
    SaveActions* m_saving;
    ListActions* m_list;
};

} // namespace sudoku::ui
