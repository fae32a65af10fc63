#pragma once

#include <QBuffer>

namespace sudoku::test {

/// An open buffer that gives at most `chunk` bytes for each read, as a pipe may. 0 is no limit.
class Trickle : public QBuffer
{
public:
    Trickle(const QByteArray& bytes, qint64 chunk)
        : m_chunk(chunk)
    {
        setData(bytes);
        QBuffer::open(ReadOnly | Unbuffered);
    }

protected:
    qint64 readData(char* data, qint64 size) override
    {
        return QBuffer::readData(data, m_chunk > 0 ? std::min(size, m_chunk) : size);
    }

private:
    qint64 m_chunk;
};

} // namespace sudoku::test
