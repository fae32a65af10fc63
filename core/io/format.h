#pragma once

#include "core/io/record_source.h"

namespace sudoku::io {

/// What an input is, as far as its first bytes tell. What is not known is taken for text.
enum class Format { Text, WebPage, Zip, OldOffice, OtherArchive, Image, Pdf };

Format formatOf(const QByteArray& head);

/// Whether a text is a web page, and not one that at most holds some HTML, as Markdown may.
bool startsAsPage(const QString& text);

/// Excel and Word before 2007 share one container with Hangul, as do later files that have a password.
Cause kindOfOldOffice(const QByteArray& bytes);

/// The whole input, of which `head` was already taken; or, if it is larger than `limit`, a little more than
/// that.
QByteArray bytesOf(QIODevice& device, const Head& head, qint64 limit);

} // namespace sudoku::io
