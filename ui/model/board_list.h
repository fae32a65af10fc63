#pragma once

#include "ui/model/rows.h"

#include <array>
#include <deque>
#include <string>

namespace sudoku::ui {

/// The records of one or more files, packed in 64 bytes each, since two million must fit in the window's
/// memory.
class BoardList : public Rows
{
public:
    static constexpr qsizetype mostRecords = 2'000'000;

    /// What the boards are called.
    enum class Naming {
        ByTitle,  ///< in one file
        ByMember, ///< in one archive: by their paths within it
        ByPath,   ///< in a folder or in several files
    };

    /// Starts the list of one file. `label` is its name, relative to the folder that was opened.
    explicit BoardList(const QString& path = {}, const QString& label = {});

    void add(const io::Record& record);
    /// Appends the list of another file, as far as there is room. Returns whether all of it fitted.
    bool append(BoardList more);
    void setNaming(Naming naming) { m_naming = naming; }
    void setBatch(const QString& batch) { m_batch = batch; }

    qsizetype size() const override { return std::ssize(m_records); }
    Item item(qsizetype index) const override;
    Summary summaryOf(qsizetype index) const override;
    Board boardOf(qsizetype index) const override;

    io::Record record(qsizetype index) const;
    /// The first record that is no error.
    std::optional<qsizetype> firstBoard() const;
    /// All records as the items of a document. Empty if they are too many for one.
    Items items() const;

private:
    struct File {
        QString path;
        QString label;
        qsizetype firstRecord = 0;
    };

    struct PackedRecord {
        qint64 line = 0;
        quint32 titleStart = 0;
        quint32 extras = 0; ///< counts from 1 in m_extras; 0 for none
        quint16 titleLength = 0;
        bool isError = false;
        bool hasWarning = false;
        std::uint8_t verdict = 0;
        bool hasTitleLine = false;
        bool isWithdrawn = false;
        std::array<std::uint8_t, (cellCount + 1) / 2> cellPairs{};
    };
    static_assert(sizeof(PackedRecord) == 64);

    const io::Record& extrasOf(qsizetype index) const;
    const File& fileOf(qsizetype index) const;
    QString nameOf(qsizetype index, const io::Record& record) const;

    std::deque<PackedRecord> m_records; // a vector would need twice the room while it grows
    /// What few records have, such as errors and pictures: each is a record less the members that are packed.
    std::deque<io::Record> m_extras;
    std::string m_titles;
    QList<File> m_files;
    QString m_batch;
    Naming m_naming = Naming::ByTitle;
};

} // namespace sudoku::ui
