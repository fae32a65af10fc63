#pragma once

#include "core/io/record_source.h"

#include <QStringDecoder>

#include <string_view>

class QIODevice;

namespace sudoku::io {

/// The first stage: refuses what is not text, and turns what has the byte order mark of UTF-16 or UTF-32 into
/// UTF-8. Other bytes pass through untouched, so that the common case costs no copy.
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

inline QString decodeLine(std::string_view bytes)
{
    return QString::fromUtf8(QByteArrayView(bytes));
}

} // namespace sudoku::io
