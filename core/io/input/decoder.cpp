#include "core/io/input/decoder.h"

#include <QIODevice>

#include <algorithm>

using namespace std::string_view_literals;

namespace sudoku::io {

namespace {

bool looksBinary(const QByteArray& head)
{
    const auto controls = std::ranges::count_if(head, [](char c) {
        return c >= 0 && c < ' ' && "\t\n\v\f\r\x1A\x1B"sv.find(c) == std::string_view::npos;
    });
    return head.contains('\0') || controls > 1 + head.size() / 50;
}

} // namespace

Decoder::Decoder(QIODevice& device, const Head& head)
    : m_device(device)
    , m_ended(head.areAll)
    , m_head(head.bytes)
{
    if (const auto encoding = QStringConverter::encodingForData(m_head);
        encoding && encoding != QStringConverter::Utf8) {
        m_wide.emplace(*encoding);
        m_head = QString(m_wide->decode(m_head)).toUtf8();
    }
    if (m_head.startsWith(byteOrderMark))
        m_head.remove(0, 3);
    if (looksBinary(m_head)) {
        m_failure = {Cause::Binary, {1}};
        m_ended = true;
    } else {
        m_ready = m_head;
    }
}

qsizetype Decoder::read(char* buffer, qsizetype size)
{
    while (m_ready.isEmpty()) {
        const qsizetype count = readDevice(buffer, size);
        if (!m_wide || count == 0)
            return count;
        m_ready = QString(m_wide->decode(QByteArrayView(buffer, count))).toUtf8();
    }
    const qsizetype count = std::min(size, m_ready.size());
    std::copy_n(m_ready.constData(), count, buffer);
    m_ready.remove(0, count);
    return count;
}

qsizetype Decoder::readDevice(char* buffer, qsizetype size)
{
    const qint64 count = m_ended ? 0 : m_device.read(buffer, size);
    if (count < 0)
        m_failure = {.cause = Cause::CannotRead, .text = m_device.errorString()};
    m_ended = count <= 0;
    return std::max<qsizetype>(count, 0);
}

} // namespace sudoku::io
