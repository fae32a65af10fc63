#include "core/io/reader.h"

#include <QIODevice>
#include <QRegularExpression>

#include <utility>

namespace sudoku::io {

Reader::Reader(QIODevice& device)
    : m_device(device)
{
}

const Record* Reader::next()
{
    m_record = {};
    int rows = 0;
    while (rows < 9) {
        const QByteArray bytes = m_device.readLine();
        if (bytes.isEmpty())
            break;
        ++m_line;
        const QString line = QString::fromUtf8(bytes).remove(QChar::ByteOrderMark);
        if (line.trimmed().isEmpty()) {
            if (rows > 0)
                break;
            continue;
        }
        if (rows == 0)
            m_record.line = m_line;
        addRow(line, rows++);
    }
    if (std::exchange(m_yielded, true) && rows == 0)
        return nullptr;
    if (rows == 0)
        m_record.error = {Cause::EmptyFile, {1}};
    else if (rows < 9)
        m_record.error = {Cause::RowCount, {m_record.line}, rows};
    return &m_record;
}

void Reader::addRow(const QString& line, int row)
{
    static const QRegularExpression commaField("(?:^|(?<=,))\\s*([^,]*?)\\s*(?=,|\\z)");
    static const QRegularExpression spacedField("(\\S+)");
    const auto fail = [this](const ReadError& error) {
        if (!m_record.error || m_record.error->cause == Cause::OutOfRange)
            m_record.error = error;
    };

    QList<QRegularExpressionMatch> fields;
    for (const auto& match : (line.contains(',') ? commaField : spacedField).globalMatch(line))
        fields.append(match);
    if (fields.size() != 9) {
        fail({Cause::RowLength, {m_line}, fields.size()});
        return;
    }
    for (int column = 0; column < 9; ++column) {
        const QString text = fields[column].captured(1);
        const Place place{m_line, static_cast<int>(fields[column].capturedStart(1)) + 1};
        bool isNumber = false;
        const qint64 number = text.toLongLong(&isNumber);
        if (number >= 1 && number <= 9)
            m_record.board.set({row, column}, Digit(static_cast<int>(number)));
        else if (number != 0 && !m_record.error)
            fail({Cause::OutOfRange, place, 0, text});
        else if (!isNumber && !text.isEmpty() && text != ".")
            fail({Cause::NotACell, place, 0, text});
    }
}

} // namespace sudoku::io
