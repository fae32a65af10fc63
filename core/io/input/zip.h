#pragma once

#include "core/io/record_source.h"

#include <variant>

struct zip;

namespace sudoku::io {

/// A zip file, read through libzip. Nothing is written to disk.
class Zip
{
public:
    struct Member {
        QString name;
        quint64 index = 0;
        qint64 size = 0;            ///< unpacked, as the archive declares it; no more is ever unpacked
        bool isNameGuessed = false; ///< it is not UTF-8, and libzip took it in the code page of DOS
    };

    /// `device` must be able to seek, and outlive this.
    explicit Zip(QIODevice& device) { open(device); }
    explicit Zip(const QByteArray& bytes) { open(m_bytes.emplace(bytes)); }
    ~Zip();
    Q_DISABLE_COPY_MOVE(Zip)

    /// The reason why the archive could not be opened, if any. It then has no members.
    const std::optional<Diagnostic>& failure() const { return m_failure; }

    qint64 memberCount() const;
    /// Returns the files that the system would not hide, in the order that people count. The name of an empty
    /// folder ends in a slash.
    std::vector<Member> visibleMembers(bool withEmptyFolders) const;
    /// Ignores case, as the names of a workbook's parts do.
    std::optional<Member> find(const QString& name) const;

    std::variant<QByteArray, Diagnostic> unpack(const Member& member) const;
    /// Returns no bytes if the file is missing, damaged or larger than `limit`.
    QByteArray contentOf(const QString& name, qint64 limit = largestMember) const;

private:
    void open(QIODevice& device);
    Member member(quint64 index) const;

    std::optional<OpenBuffer> m_bytes;
    zip* m_archive = nullptr;
    std::optional<Diagnostic> m_failure;
};

/// Returns a zip of these files, each with its name, in this order; or nothing for lack of memory.
std::optional<QByteArray> packZip(const QList<std::pair<QString, QByteArray>>& files);

} // namespace sudoku::io
