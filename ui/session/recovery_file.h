#pragma once

// The content of a recovery file. docs/architecture.md describes its versions.

#include "ui/model/document.h"

namespace sudoku::ui {

class PictureStore;

/// The file names the pictures, which `pictures` is to store.
QByteArray toRecoveryFile(const Document::Work& work, PictureStore& pictures);

/// Gives nothing for a file that is damaged or from a later version. Such a file is left where it is. If
/// `pictures` is null, the pictures beside the file are not read.
std::optional<Document::Work> readRecoveryFile(const QString& path, PictureStore* pictures);

} // namespace sudoku::ui
