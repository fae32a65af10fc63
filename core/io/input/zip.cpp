#include "core/io/input/zip.h"

#include "core/io/input_files.h"

#include <QSet>

#include <zip.h>

namespace sudoku::io {

namespace {

/// Lets libzip read from a QIODevice.
zip_int64_t serveDevice(void* state, void* data, zip_uint64_t length, zip_source_cmd_t command)
{
    QIODevice& device = *static_cast<QIODevice*>(state);
    zip_error_t error;
    zip_error_init_with_code(&error, ZIP_ER_READ);
    switch (command) {
    case ZIP_SOURCE_OPEN:
        return device.seek(0) ? 0 : -1;
    case ZIP_SOURCE_READ:
        return device.read(static_cast<char*>(data), static_cast<qint64>(length));
    case ZIP_SOURCE_SEEK: {
        const zip_int64_t offset =
            zip_source_seek_compute_offset(device.pos(), device.size(), data, length, &error);
        return offset >= 0 && device.seek(offset) ? 0 : -1;
    }
    case ZIP_SOURCE_TELL:
        return device.pos();
    case ZIP_SOURCE_STAT: {
        auto* facts = static_cast<zip_stat_t*>(data);
        zip_stat_init(facts);
        facts->size = device.size();
        facts->valid = ZIP_STAT_SIZE;
        return sizeof(zip_stat_t);
    }
    case ZIP_SOURCE_ERROR:
        return zip_error_to_data(&error, data, length);
    case ZIP_SOURCE_SUPPORTS:
        return ZIP_SOURCE_SUPPORTS_SEEKABLE;
    default:
        return 0;
    }
}

Diagnostic diagnosticOf(zip_error_t* error)
{
    const int code = zip_error_code_zip(error);
    if (code == ZIP_ER_NOPASSWD || code == ZIP_ER_ENCRNOTSUPP || code == ZIP_ER_COMPNOTSUPP)
        return {code == ZIP_ER_COMPNOTSUPP ? Cause::UnknownCompression : Cause::Encrypted};
    // A truncated archive has lost its directory, and libzip would call it "not a zip archive".
    return {.cause = Cause::DamagedArchive,
            .text = code == ZIP_ER_NOZIP ? QString() : QString::fromUtf8(zip_error_strerror(error))};
}

} // namespace

void Zip::open(QIODevice& device)
{
    zip_error_t error;
    zip_error_init(&error);
    zip_source_t* source = zip_source_function_create(serveDevice, &device, &error);
    m_archive = source ? zip_open_from_source(source, ZIP_RDONLY, &error) : nullptr;
    if (!m_archive) {
        m_failure = diagnosticOf(&error);
        zip_source_free(source);
    }
    zip_error_fini(&error);
}

Zip::~Zip()
{
    zip_discard(m_archive);
}

qint64 Zip::memberCount() const
{
    return m_archive ? zip_get_num_entries(m_archive, 0) : 0;
}

Zip::Member Zip::member(quint64 index) const
{
    zip_stat_t facts;
    if (zip_stat_index(m_archive, index, ZIP_FL_ENC_GUESS, &facts) != 0)
        return {.index = index};
    // Some programs on Windows separate folders with backslashes.
    return {QString::fromUtf8(facts.name).replace('\\', '/'), index,
            static_cast<qint64>(std::min<zip_uint64_t>(facts.size, mostUnpacked + 1)),
            qstrcmp(facts.name, zip_get_name(m_archive, index, ZIP_FL_ENC_RAW)) != 0};
}

std::vector<Zip::Member> Zip::visibleMembers(bool withEmptyFolders) const
{
    const auto isHidden = [](const QString& part) {
        return part != "." && part != ".." && isHiddenName(part);
    };
    std::vector<Member> members;
    QSet<QString> parents;
    for (qint64 index = 0; index < memberCount(); ++index) {
        const Member one = member(index);
        if (std::ranges::any_of(one.name.split('/'), isHidden))
            continue;
        for (qsizetype end = one.name.indexOf('/'); end >= 0 && end + 1 < one.name.size();
             end = one.name.indexOf('/', end + 1))
            parents << one.name.left(end + 1);
        members.push_back(one);
    }
    std::erase_if(members, [&](const Member& one) {
        return one.name.endsWith('/') && (!withEmptyFolders || parents.contains(one.name));
    });
    std::ranges::stable_sort(members, NameOrder(), &Member::name);
    return members;
}

std::optional<Zip::Member> Zip::find(const QString& name) const
{
    const zip_int64_t index =
        m_archive ? zip_name_locate(m_archive, name.toUtf8().constData(), ZIP_FL_NOCASE) : -1;
    return index < 0 ? std::nullopt : std::optional(member(index));
}

std::variant<QByteArray, Diagnostic> Zip::unpack(const Member& member) const
{
    if (member.size > largestMember)
        return Diagnostic{Cause::MemberTooLarge};
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(zip_fopen_index(m_archive, member.index, 0),
                                                                  zip_fclose);
    if (!file)
        return diagnosticOf(zip_get_error(m_archive));
    // One byte more is asked for, so that libzip reaches the end and compares the checksum.
    QByteArray bytes(member.size + 1, Qt::Uninitialized);
    qint64 size = 0;
    for (zip_int64_t count = 1; count > 0 && size < bytes.size(); size += count) {
        count = zip_fread(file.get(), bytes.data() + size, bytes.size() - size);
        if (count < 0)
            return diagnosticOf(zip_file_get_error(file.get()));
    }
    if (size != member.size)
        return Diagnostic{Cause::DamagedArchive};
    bytes.truncate(size);
    return bytes;
}

QByteArray Zip::contentOf(const QString& name, qint64 limit) const
{
    const std::optional<Member> found = find(name);
    const auto content = found && found->size <= limit ? unpack(*found) : QByteArray();
    return std::holds_alternative<QByteArray>(content) ? std::get<QByteArray>(content) : QByteArray();
}

std::optional<QByteArray> packZip(const QList<std::pair<QString, QByteArray>>& files)
{
    const std::unique_ptr<zip_source_t, decltype(&zip_source_free)> memory(
        zip_source_buffer_create(nullptr, 0, 0, nullptr), zip_source_free);
    zip_t* archive = memory ? zip_open_from_source(memory.get(), ZIP_TRUNCATE, nullptr) : nullptr;
    if (!archive)
        return std::nullopt;
    zip_source_keep(memory.get()); // closing the archive would free it
    const auto add = [archive](const std::pair<QString, QByteArray>& file) {
        zip_source_t* content = zip_source_buffer(archive, file.second.constData(), file.second.size(), 0);
        const zip_int64_t index =
            zip_file_add(archive, qUtf8Printable(file.first), content, ZIP_FL_ENC_UTF_8);
        // A media type must be readable as it stands, and pictures are compressed already.
        return index >= 0
               && zip_set_file_compression(archive, index,
                                           file.first.endsWith(".json") ? ZIP_CM_DEFLATE : ZIP_CM_STORE, 0)
                      == 0;
    };
    if (!std::ranges::all_of(files, add) || zip_close(archive) != 0) {
        zip_discard(archive);
        return std::nullopt;
    }
    zip_stat_t facts;
    if (zip_source_stat(memory.get(), &facts) != 0 || zip_source_open(memory.get()) != 0)
        return std::nullopt;
    QByteArray bytes(static_cast<qsizetype>(facts.size), Qt::Uninitialized);
    return zip_source_read(memory.get(), bytes.data(), facts.size) == bytes.size() ? std::optional(bytes)
                                                                                   : std::nullopt;
}

} // namespace sudoku::io
