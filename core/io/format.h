#pragma once

// How the format of an input is known, and the readers of all formats but text.

#include "core/io/record_source.h"

namespace sudoku::io {

/// What an input is, as far as its first bytes tell. What is not known is taken for text.
enum class Format { Text, WebPage, Zip, OldOffice, OtherArchive, Image, Pdf };

Format formatOf(const QByteArray& head);

/// Whether a text is a web page, and not one that at most holds some HTML, as Markdown may.
bool startsAsPage(const QString& text);

/// The whole input, of which `head` was already taken; or, if it is larger than `limit`, a little more than
/// that.
QByteArray bytesOf(QIODevice& device, const Head& head, qint64 limit);

/// Reads the tables of an HTML page; or, if no board is in one, its text.
std::unique_ptr<RecordSource> readWebPage(QIODevice& device, const Head& head, const ReadOptions& options);
/// Reads a workbook, or an archive whose files are each read from the start. It needs libzip.
std::unique_ptr<RecordSource> readZip(QIODevice& device, const Head& head, ReadOptions options);
/// Reads an image or a PDF document, by the plug-in.
std::unique_ptr<RecordSource> readPictures(QIODevice& device, const Head& head, const ReadOptions& options);

} // namespace sudoku::io
