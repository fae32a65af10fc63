#pragma once

#include <QWidget>

namespace sudoku::ui {

class GridView;
class Session;

/// The middle of the window. The board takes the largest square that it can, with a footer under it and a
/// panel beside it; the three are centred, and their text grows with the window.
class BoardArea : public QWidget
{
    Q_OBJECT

public:
    struct Surround {
        QWidget* footer = nullptr;
        QWidget* panel = nullptr;
        QWidget* header = nullptr; ///< only a lesson has one
    };

    /// The picture shows beside the board while the board has one, unless it is hidden.
    BoardArea(const Session& session, GridView* grid, Surround editor, QWidget* picture);

    /// These take the place of the editor's while there is a lesson. They must be children of the area.
    void setLesson(Surround lesson);
    void setPictureHidden(bool hidden);
    void setPadShown(bool shown);

    /// The board, and the lesson's header and panel, as they are shown. There must be a lesson.
    QImage lessonImage();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    bool event(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    bool inLesson() const;
    bool showsPicture() const;
    void onPictureChanged();
    /// The width at which the picture can stand before the board, and as large, with neither of them made
    /// smaller.
    int widthForPictureBeforeBoard() const;
    int textSize() const;
    /// The width that the lesson's panel asks for, and the height that its header does.
    QSize lessonHint() const;
    void arrange();
    void arrangeEditor(const QRect& room, int unit);
    void arrangeLesson(const QRect& room, int unit);

    const Session& m_session;
    GridView* m_grid;
    Surround m_editor;
    QWidget* m_picture;
    Surround m_lesson;
    QSize m_lessonHint; ///< as it was when the lesson was last arranged
    bool m_padShown = false;
    bool m_isPictureHidden = false;
};

} // namespace sudoku::ui
