#include "ui/session/recovery_file.h"

#include "core/io/reader.h"
#include "core/solver/slips.h"
#include "core/words/board_words.h"
#include "core/words/read_words.h"
#include "ui/session/picture_store.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace sudoku::ui {

namespace {

constexpr int recoveryVersion = 3;

QString textOf(const Board& board)
{
    return QString::fromStdString(board.toLine());
}

std::optional<Board> boardOf(const QJsonValue& json)
{
    return Board::fromLine(json.toString().toStdString());
}

/// For each cell, its second reading, 0 for empty; or -1 if it is not in doubt.
QJsonArray doubtsToJson(const BoardState& state)
{
    const Board readings = state.secondReadings();
    QJsonArray doubts;
    for (const Cell cell : allCells)
        doubts << (state.at(cell).doubt ? readings.values()[cell.index()] : -1);
    return doubts;
}

using Notes = std::array<DigitSet, cellCount>;

constexpr std::array noteMembers{std::pair{"notes", &BoardState::notes},
                                 std::pair{"coveredNotes", &BoardState::coveredNotes},
                                 std::pair{"takenNotes", &BoardState::takenNotes}};

/// The notes of each cell as digits, with a comma after them.
QString textOf(const Notes& all)
{
    QString text;
    for (const DigitSet notes : all)
        text += BoardWords::digits(notes).join(QString()) + ',';
    return text;
}

void addNotes(Notes& notes, const QString& text)
{
    int index = 0;
    for (const QChar c : text) {
        if (c == ',')
            ++index;
        else if (index < cellCount && c >= '1' && c <= '9')
            notes[index].insert(Digit(c.digitValue()));
    }
}

QJsonObject toJson(const Item& item, const Source& source, PictureStore& pictures)
{
    QJsonObject json{{"cells", textOf(item.state.board)}};
    if (!item.title.isEmpty())
        json["title"] = item.title;
    if (item.state.hasLocks())
        json["clues"] = textOf(item.state.clues);
    for (const auto& [key, notes] : noteMembers) {
        if (item.state.*notes != Notes())
            json[key] = textOf(item.state.*notes);
    }
    if (item.state.doubtCount() > 0)
        json["doubts"] = doubtsToJson(item.state);
    if (item.state.isAllDoubtful)
        json["isAllDoubtful"] = true;
    if (item.state.pastTheEnd)
        json["pastTheEnd"] = item.state.pastTheEnd->value();
    if (!item.picture.page.isEmpty())
        json["pictureFile"] = pictures.nameOf(item.picture);
    if (item.picture.printed)
        json["printed"] = textOf(item.picture.printedPartOf(item.state.board));
    if (!item.origin)
        return json;

    const Origin& origin = *item.origin;
    if (origin.record.error)
        json["error"] = ReadWords::placeAndCause(*origin.record.error);
    if (const auto warnings = io::warningsOfKind(origin.record.warnings, io::Kind::Remark);
        !warnings.isEmpty())
        json["warnings"] = QJsonArray::fromStringList(ReadWords::sentences(warnings));
    if (origin.isNamedByFile || source.kind == Source::Kind::Files)
        json["origin"] = QJsonObject{{"path", origin.path},
                                     {"file", origin.file},
                                     {"number", origin.number},
                                     {"name", origin.name},
                                     {"isNamedByFile", origin.isNamedByFile},
                                     {"part", origin.record.part},
                                     {"line", origin.record.line},
                                     {"title", origin.record.title},
                                     {"cells", textOf(origin.record.board)}};
    return json;
}

/// Adds the doubts, and the picture that versions 1 and 2 hold within the file.
Item withDoubtsAndPicture(Item item, const QJsonObject& json)
{
    const QJsonArray doubts = json["doubts"].toArray();
    for (int index = 0; index < std::min<qsizetype>(cellCount, doubts.size()); ++index) {
        if (const int value = doubts[index].toInt(-1); value >= 0 && value <= 9)
            item.state.doubts[index] = CellDoubt{value == 0 ? std::nullopt : std::optional(Digit(value))};
    }
    item.state.isAllDoubtful = json["isAllDoubtful"].toBool();
    item.picture.page = QByteArray::fromBase64(json["picture"]["page"].toString().toLatin1());
    const QJsonArray numbers = json["picture"]["crossings"].toArray();
    for (qsizetype at = 0; numbers.size() == 2 * io::Picture::crossingCount && at < numbers.size(); at += 2)
        item.picture.crossings << QPointF(numbers[at].toDouble(), numbers[at + 1].toDouble());
    return item;
}

std::shared_ptr<Origin> originOf(const QJsonObject& json, const io::Picture& picture)
{
    const QJsonObject place = json["origin"].toObject();
    Origin origin{.record = {.board = boardOf(place["cells"]).value_or(Board()),
                             .line = place["line"].toInteger(),
                             .title = place["title"].toString(),
                             .part = place["part"].toString(),
                             .picture = picture},
                  .path = place["path"].toString(),
                  .file = place["file"].toString(),
                  .number = place["number"].toInteger(1),
                  .name = place["name"].toString(),
                  .isNamedByFile = place["isNamedByFile"].toBool()};
    if (json["error"].isString())
        origin.record.error = {.cause = io::Cause::Recorded, .text = json["error"].toString()};
    for (const QString& warning : json["warnings"].toVariant().toStringList())
        origin.record.warnings.append({.cause = io::Cause::Recorded, .text = warning});
    return place.isEmpty() && !origin.record.error && origin.record.warnings.isEmpty()
               ? nullptr
               : std::make_shared<Origin>(origin);
}

/// A number in the array stands for that one of `known`. Returns an empty list if anything is damaged.
Items itemsOf(const QJsonArray& array, const Items& known, PictureStore* pictures)
{
    Items items;
    for (const auto& element : array) {
        if (const auto same = known.value(element.toInt(-1))) {
            items << same;
            continue;
        }
        const QJsonObject json = element.toObject();
        const std::optional<Board> board = boardOf(json["cells"]);
        if (!board)
            return {};
        Item item = withDoubtsAndPicture({*board, json["title"].toString()}, json);
        item.state.clues = boardOf(json["clues"]).value_or(Board());
        for (const auto& [key, notes] : noteMembers)
            addNotes(item.state.*notes, json[key].toString());
        if (const int digit = json["pastTheEnd"].toInt(); digit >= 1 && digit <= 9)
            item.state.pastTheEnd = Digit(digit);
        if (pictures && json.contains("pictureFile"))
            item.picture = pictures->read(json["pictureFile"].toString());
        if (const std::optional<Board> printed = boardOf(json["printed"]))
            item.picture.printed = differences(*printed, Board());
        item.origin = originOf(json, item.picture);
        items += listOf(item);
    }
    return items;
}

/// Version 1 holds one board, as the text of a board file.
Items itemOfVersionOne(const QJsonValue& text, const QJsonObject& extras)
{
    const io::Record record = io::recordsIn(text.toString().toUtf8())[0];
    return record.error ? Items() : listOf(withDoubtsAndPicture({record.state()}, extras));
}

QJsonObject toJson(const Source& source)
{
    QJsonArray files;
    for (const auto& [path, stamp] : source.files)
        files << QJsonArray{path, stamp.size, stamp.written, stamp.touched};
    return {{"kind", std::array{"detached", "oneFile", "files"}[static_cast<std::size_t>(source.kind)]},
            {"name", source.name},
            {"paths", QJsonArray::fromStringList(source.paths)},
            {"files", files},
            {"folders", QJsonArray::fromStringList(source.folders)},
            {"digest", QString(source.digest.toHex())},
            {"savesInPlace", source.savesInPlace},
            {"isPartial", source.isPartial}};
}

Source sourceOf(const QJsonObject& json)
{
    Source source{.name = json["name"].toString(),
                  .paths = json["paths"].toVariant().toStringList(),
                  .folders = json["folders"].toVariant().toStringList(),
                  .digest = QByteArray::fromHex(json["digest"].toString().toLatin1()),
                  .savesInPlace = json["savesInPlace"].toBool(),
                  .isPartial = json["isPartial"].toBool()};
    for (const QJsonValue file : json["files"].toArray())
        source.files.append(
            {file[0].toString(), {file[1].toInteger(), file[2].toInteger(), file[3].toInteger()}});
    if (!source.paths.isEmpty() && json["kind"] != "detached")
        source.kind = json["kind"] == "oneFile" ? Source::Kind::OneFile : Source::Kind::Files;
    return source;
}

/// In versions 1 and 2, the source is one path, and the document may be only one of that file's records.
Source sourceOfOlderVersion(const QJsonObject& json, qsizetype savedCount)
{
    Source source = sourceOf(json);
    if (const QString path = json["path"].toString(); !path.isEmpty()) {
        source.paths = {path};
        source.files = {{path}};
        if (source.savesInPlace || json["recordCount"].toInteger() == savedCount)
            source.kind = Source::Kind::OneFile;
    }
    return source;
}

} // namespace

QByteArray toRecoveryFile(const Document::Work& work, PictureStore& pictures)
{
    const auto& [items, saved, source, current, isLastCopy] = work;
    QJsonArray itemsJson;
    QHash<const Item*, qsizetype> places;
    for (const auto& item : items) {
        places.insert(item.get(), itemsJson.size());
        itemsJson << toJson(*item, source, pictures);
    }
    QJsonArray savedJson;
    for (const auto& item : saved)
        savedJson << (places.contains(item.get()) ? QJsonValue(places[item.get()])
                                                  : QJsonValue(toJson(*item, source, pictures)));
    return QJsonDocument({{"version", recoveryVersion},
                          {"sheets", itemsJson},
                          {"saved", savedJson},
                          {"current", current},
                          {"source", toJson(source)},
                          {"isLastCopy", isLastCopy}})
        .toJson(QJsonDocument::Compact);
}

std::optional<Document::Work> readRecoveryFile(const QString& path, PictureStore* pictures)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QJsonObject json = QJsonDocument::fromJson(file.readAll()).object();
    const int version = json["version"].toInt();
    Document::Work work;
    if (version == 1) {
        work.items = itemOfVersionOne(json["board"], json);
        work.saved = itemOfVersionOne(json["saved"], {});
    } else if (version == 2 || version == recoveryVersion) {
        work.items = itemsOf(json["sheets"].toArray(), {}, pictures);
        work.saved = itemsOf(json["saved"].toArray(), work.items, pictures);
    }
    if (work.items.isEmpty() || work.saved.isEmpty())
        return std::nullopt;
    work.current = std::clamp<qsizetype>(json["current"].toInt(), 0, work.items.size() - 1);
    work.source = version == recoveryVersion ? sourceOf(json["source"].toObject())
                                             : sourceOfOlderVersion(json, work.saved.size());
    work.isLastCopy = json["isLastCopy"].toBool();
    return work;
}

} // namespace sudoku::ui
