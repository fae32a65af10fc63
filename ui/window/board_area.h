#pragma once

#include <QWidget>

namespace sudoku::ui {

class GridView;

/// The middle of the window. The board takes the largest square that it can, with a footer under it and a
/// panel beside it; the three are centred, and their text grows with the window.
class BoardArea : public QWidget
{
    Q_OBJECT

public:
    explicit BoardArea(GridView* grid);

    void setEditor(QWidget* footer, QWidget* panel);
    /// These stand in for the editor's, until they are set to null.
    void setLesson(QWidget* footer, QWidget* panel);
    /// Larger text, and no footer for the editor.
    void setPresenting(bool presenting);
    void setPadShown(bool shown);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    struct Surround {
        QWidget* footer = nullptr;
        QWidget* panel = nullptr;
    };

    int textSize() const;
    void arrange();

    GridView* m_grid;
    Surround m_editor;
    Surround m_lesson;
    bool m_padShown = false;
    bool m_presenting = false;
};

} // namespace sudoku::ui
