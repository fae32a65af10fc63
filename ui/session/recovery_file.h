#pragma once

// The content of a recovery file, and of a marking file, which is a zip of the same. docs/architecture.md
// describes their versions.

#include "ui/model/document.h"

namespace sudoku::ui {

class PictureStore;

/// The file names the pictures, which `pictures` is to store.
QByteArray toRecoveryFile(const Document::Work& work, PictureStore& pictures);

/// Gives nothing for a file that is damaged or from a later version. If `pictures` is null, they are not
/// read.
std::optional<Document::Work> fromRecoveryFile(const QByteArray& bytes, PictureStore* pictures);

#ifdef SUDOKU_HAS_ZIP
inline constexpr bool hasMarkingFiles = true;
#else
inline constexpr bool hasMarkingFiles = false;
#endif

/// Gives nothing for lack of memory, or unless `hasMarkingFiles`.
std::optional<QByteArray> toMarkingFile(Document::Work work);
std::optional<Document::Work> readMarkingFile(const QString& path);

} // namespace sudoku::ui
