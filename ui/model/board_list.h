#pragma once

#include "core/io/record.h"
#include "ui/model/file_stamp.h"

#include <QHash>
#include <QStringList>

#include <array>
#include <deque>
#include <string>

namespace sudoku::ui {

/// The records of many files, in 64 bytes each: two million must fit in the window's memory.
class BoardList
{
public:
    static constexpr qsizetype mostRecords = 2'000'000;

    struct File {
        QString path;
        QString label; ///< relative to the folder that was opened
        FileStamp stamp;
        qsizetype firstRecord = 0;
    };

    void addFile(const File& file);
    /// To the file that was added last, here or in the list that this one will be appended to.
    void add(const io::Record& record);
    void append(const BoardList& more);

    qsizetype size() const { return std::ssize(m_records); }
    qsizetype errorCount() const { return m_errorCount; }
    /// How many records have a warning.
    qsizetype warnedCount() const { return m_warnedCount; }
    qsizetype fileCount() const { return m_files.size(); }

    /// Nothing if the record is an error.
    std::optional<Board> board(qsizetype index) const;
    io::Record record(qsizetype index) const;
    const File& fileOf(qsizetype index) const;
    /// The first record that is no error.
    std::optional<qsizetype> firstBoard() const;

    const QList<File>& files() const { return m_files; }
    /// Null if the list has no such file.
    const File* findFile(const QString& path) const;
    /// `file` must be one of files().
    qsizetype recordCountOf(const File& file) const;

private:
    /// What few records have, or many have alike.
    struct Extras {
        std::optional<io::Diagnostic> error;
        QList<io::Diagnostic> warnings;
        QString part;
        QList<DigitSet> notes;
        QList<io::Doubt> doubts;
        io::Picture picture;

        bool operator==(const Extras&) const = default;
    };

    struct PackedRecord {
        qint64 line = 0;
        quint32 titleStart = 0;
        quint32 extras = 0; ///< counts from 1; 0 for none
        quint16 titleLength = 0;
        bool isError = false;
        std::array<std::uint8_t, (cellCount + 1) / 2> cellPairs{};

        Board board() const;
    };

    PackedRecord pack(const io::Record& record);

    std::deque<PackedRecord> m_records; // a vector would need twice the room while it grows
    std::deque<Extras> m_extras;
    std::string m_titles;
    QList<File> m_files;
    QHash<QString, qsizetype> m_fileIndices; ///< by path
    qsizetype m_errorCount = 0;
    qsizetype m_warnedCount = 0;
};

} // namespace sudoku::ui
