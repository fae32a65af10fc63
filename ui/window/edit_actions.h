#pragma once

#include "ui/model/document.h"

class QMenu;

namespace sudoku::ui {

/// Undo, Redo and Clear.
class EditActions : public QObject
{
    Q_OBJECT

public:
    EditActions(Document& document, QObject* parent);

    void addTo(QMenu* menu);

private:
    Document& m_document;
};

} // namespace sudoku::ui
