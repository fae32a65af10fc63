#pragma once

#include "core/io/record.h"
#include "core/rules/verdict.h"
#include "ui/model/file_stamp.h"

#include <QHash>
#include <QStringList>

#include <array>
#include <deque>
#include <string>

namespace sudoku::ui {

/// A verdict, or that there was no board to give one on.
enum class Outcome : std::uint8_t { Conflict, Incomplete, Solved, Unreadable };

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
    qsizetype count(Outcome outcome) const { return m_counts[static_cast<std::size_t>(outcome)]; }
    /// How many records have a warning.
    qsizetype warnedCount() const { return m_warnedCount; }
    qsizetype fileCount() const { return m_files.size(); }

    Outcome outcome(qsizetype index) const { return m_records[index].outcome; }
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
        std::optional<io::ReadError> error;
        QList<io::ReadError> warnings;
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
        Outcome outcome = Outcome::Incomplete;
        std::array<std::uint8_t, (cellCount + 1) / 2> cellPairs{};
    };

    PackedRecord pack(const io::Record& record);

    std::deque<PackedRecord> m_records; // a vector would need twice the room while it grows
    std::deque<Extras> m_extras;
    std::string m_titles;
    QList<File> m_files;
    QHash<QString, qsizetype> m_fileIndices; ///< by path
    std::array<qsizetype, 4> m_counts{};
    qsizetype m_warnedCount = 0;
};

} // namespace sudoku::ui
