#pragma once

#include "core/io/record_source.h"

#include <QStringDecoder>

#include <string_view>

class QIODevice;

namespace sudoku::io {

/// The first stage: refuses what is not text, and turns UTF-16 and UTF-32 into UTF-8. Other bytes pass
/// through untouched, so that the common case costs no copy.
class Decoder
{
public:
    Decoder(QIODevice& device, const Head& head);

    /// Fills part of `buffer`, and returns the number of bytes. 0 means the end, or a failure.
    qsizetype read(char* buffer, qsizetype size);

    const std::optional<Diagnostic>& failure() const { return m_failure; }
    /// The start of the text, decoded.
    std::string_view head() const { return {m_head.constData(), static_cast<std::size_t>(m_head.size())}; }
    /// Whether read() would return without asking the device.
    bool canReadWithoutWaiting() const { return m_ended || !m_ready.isEmpty(); }

private:
    qsizetype readDevice(char* buffer, qsizetype size);

    QIODevice& m_device;
    bool m_ended = false;
    std::optional<QStringDecoder> m_wide;
    QByteArray m_head;
    QByteArray m_ready;
    std::optional<Diagnostic> m_failure;
};

/// Sets the language, such as "ko", in whose older encodings text that is not Unicode is taken to be.
void setLanguageOfOlderText(QStringView language);

/// Decodes a line as UTF-8, or else in the older encoding. The digits are right in any case, and only the
/// letters of a title may be wrong.
QString decodeLine(std::string_view bytes);
/// The same for a name in a zip file, for which Windows uses the code pages of DOS.
QString decodeZipName(std::string_view bytes);

} // namespace sudoku::io
