#pragma once

#include "ui/lesson/listing.h"

#include <QWidget>

namespace sudoku::ui {

/// The method's code with its current line, over the live values. The text is as large as will fit.
class CodeView : public QWidget
{
    Q_OBJECT

public:
    explicit CodeView(const Lesson& lesson, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Listing m_listing;
};

} // namespace sudoku::ui
