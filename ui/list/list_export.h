#pragma once

#include "ui/model/list_model.h"

namespace sudoku::ui {

/// The rows that the filter shows, for a spreadsheet. While marking, each has its mark and its feedback.
QByteArray toCsv(const ListModel& list);

} // namespace sudoku::ui
