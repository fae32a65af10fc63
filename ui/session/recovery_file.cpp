#include "ui/session/recovery_file.h"

#include "core/io/reader.h"
#include "core/solver/slips.h"
#include "core/words/board_words.h"
#include "ui/session/picture_store.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QMetaEnum>

namespace sudoku::ui {

namespace {

constexpr int recoveryVersion = 4;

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

QJsonObject toJson(const BoardState& state)
{
    QJsonObject json{{"cells", textOf(state.board)}};
    if (state.hasLocks())
        json["clues"] = textOf(state.clues);
    if (state.notes != Notes())
        json["notes"] = textOf(state.notes);
    if (state.doubtCount() > 0)
        json["doubts"] = doubtsToJson(state);
    if (state.isAllDoubtful)
        json["isAllDoubtful"] = true;
    if (state.pastTheEnd)
        json["pastTheEnd"] = state.pastTheEnd->value();
    return json;
}

/// Adds to `state` whatever the object holds besides its cells.
BoardState stateOf(BoardState state, const QJsonObject& json)
{
    state.clues = boardOf(json["clues"]).value_or(state.clues);
    for (const char* key :
         {"notes", "coveredNotes", "takenNotes"}) // version 3 keeps those that do not show apart
        addNotes(state.notes, json[key].toString());
    const QJsonArray doubts = json["doubts"].toArray();
    for (int index = 0; index < std::min<qsizetype>(cellCount, doubts.size()); ++index) {
        if (const int value = doubts[index].toInt(-1); value >= 0 && value <= 9)
            state.doubts[index] = CellDoubt{value == 0 ? std::nullopt : std::optional(Digit(value))};
    }
    state.isAllDoubtful = json["isAllDoubtful"].toBool();
    if (const int digit = json["pastTheEnd"].toInt(); digit >= 1 && digit <= 9)
        state.pastTheEnd = Digit(digit);
    return state;
}

QJsonValue toJson(const io::Diagnostic& diagnostic)
{
    const auto& [cause, place, count, text, other, part, inSheet, excerpt, offset, onlyOneRow] = diagnostic;
    return QJsonArray{QMetaEnum::fromType<io::Cause>().valueToKey(static_cast<int>(cause)),
                      place.line,
                      place.column,
                      count,
                      text,
                      other,
                      part,
                      inSheet,
                      excerpt,
                      offset,
                      onlyOneRow};
}

/// Up to version 3, a diagnostic is its sentence.
io::Diagnostic diagnosticOf(const QJsonValue& json)
{
    const int cause = QMetaEnum::fromType<io::Cause>().keyToValue(qPrintable(json[0].toString()));
    if (cause < 0)
        return {.cause = io::Cause::Recorded, .text = json.toString(json[0].toString())};
    return {static_cast<io::Cause>(cause),
            {json[1].toInteger(), json[2].toInt()},
            json[3].toInteger(),
            json[4].toString(),
            json[5].toInteger(),
            json[6].toString(),
            json[7].toBool(),
            json[8].toString(),
            std::max(json[9].toInt(), 0),
            json[10].toBool()};
}

QJsonObject toJson(const Item& item, PictureStore& pictures)
{
    QJsonObject json = toJson(item.state);
    if (!item.title.isEmpty())
        json["title"] = item.title;
    if (!item.picture.page.isEmpty())
        json["pictureFile"] = pictures.nameOf(item.picture);
    if (item.picture.printed)
        json["printed"] = textOf(item.picture.printedPartOf(item.state.board));
    if (!item.origin)
        return json;

    const Origin& origin = *item.origin;
    if (origin.error)
        json["error"] = toJson(*origin.error);
    QJsonArray warnings;
    for (const io::Diagnostic& warning : origin.warnings)
        warnings << toJson(warning);
    if (!warnings.isEmpty())
        json["warnings"] = warnings;
    json["origin"] = QJsonObject{{"state", toJson(origin.state)},
                                 {"cells", textOf(origin.state.board)},
                                 {"line", origin.line},
                                 {"part", origin.part},
                                 {"member", origin.member},
                                 {"title", origin.title},
                                 {"hasTitleLine", origin.hasTitleLine},
                                 {"path", origin.path},
                                 {"file", origin.file},
                                 {"number", origin.number},
                                 {"name", origin.name},
                                 {"isNamedByFile", origin.isNamedByFile},
                                 {"batch", origin.batch}};
    return json;
}

/// Versions 1 and 2 hold a picture within the file.
io::Picture pictureWithin(const QJsonObject& json)
{
    io::Picture picture{QByteArray::fromBase64(json["picture"]["page"].toString().toLatin1())};
    const QJsonArray numbers = json["picture"]["crossings"].toArray();
    for (qsizetype at = 0; numbers.size() == 2 * io::Picture::crossingCount && at < numbers.size(); at += 2)
        picture.crossings << QPointF(numbers[at].toDouble(), numbers[at + 1].toDouble());
    return picture;
}

std::shared_ptr<Origin> originOf(const QJsonObject& json)
{
    const QJsonObject place = json["origin"].toObject();
    if (place.isEmpty() && !json.contains("error") && !json.contains("warnings"))
        return nullptr;
    Origin origin{.state = stateOf(boardOf(place["cells"]).value_or(Board()), place["state"].toObject()),
                  .line = place["line"].toInteger(),
                  .part = place["part"].toString(),
                  .member = place["member"].toString(),
                  .title = place["title"].toString(),
                  .hasTitleLine = place["hasTitleLine"].toBool(),
                  .path = place["path"].toString(),
                  .file = place["file"].toString(),
                  .number = place["number"].toInteger(1),
                  .name = place["name"].toString(),
                  .isNamedByFile = place["isNamedByFile"].toBool(),
                  .batch = place["batch"].toString()};
    // Version 3 does not say where an archive's member ends, so it is taken to end with its last suffix.
    if (!place.contains("member") && origin.path.endsWith(".zip", Qt::CaseInsensitive))
        origin.member = origin.part.left(origin.part.indexOf('/', origin.part.lastIndexOf('.')));
    if (json.contains("error"))
        origin.error = diagnosticOf(json["error"]);
    for (const QJsonValue warning : json["warnings"].toArray())
        origin.warnings << diagnosticOf(warning);
    return std::make_shared<Origin>(origin);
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
        Item item{stateOf(*board, json), json["title"].toString(), pictureWithin(json)};
        if (pictures && json.contains("pictureFile"))
            item.picture = pictures->read(json["pictureFile"].toString());
        if (const std::optional<Board> printed = boardOf(json["printed"]))
            item.picture.printed = differences(*printed, Board());
        item.origin = originOf(json);
        items += listOf(item);
    }
    return items;
}

/// Version 1 holds one board, as the text of a board file.
Items itemOfVersionOne(const QJsonValue& text, const QJsonObject& extras)
{
    const io::Record record = io::recordsIn(text.toString().toUtf8())[0];
    return record.error ? Items() : listOf({stateOf(record.state(), extras), {}, pictureWithin(extras)});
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
    const auto& [items, saved, source, current, isLastCopy, assignment] = work;
    QJsonArray itemsJson;
    QHash<const Item*, qsizetype> places;
    for (const auto& item : items) {
        places.insert(item.get(), itemsJson.size());
        itemsJson << toJson(*item, pictures);
    }
    QJsonArray savedJson;
    for (const auto& item : saved)
        savedJson << (places.contains(item.get()) ? QJsonValue(places[item.get()])
                                                  : QJsonValue(toJson(*item, pictures)));
    QJsonArray puzzles;
    for (const SetPuzzle& puzzle : assignment ? assignment->puzzles : Assignment())
        puzzles << textOf(puzzle.clues);
    return QJsonDocument({{"version", recoveryVersion},
                          {"sheets", itemsJson},
                          {"saved", savedJson},
                          {"current", current},
                          {"source", toJson(source)},
                          {"isLastCopy", isLastCopy},
                          {"puzzles", puzzles},
                          {"setFile", assignment ? assignment->path : QString()}})
        .toJson(QJsonDocument::Compact);
}

std::optional<Document::Work> fromRecoveryFile(const QByteArray& bytes, PictureStore* pictures)
{
    const QJsonObject json = QJsonDocument::fromJson(bytes).object();
    const int version = json["version"].toInt();
    Document::Work work;
    if (version == 1) {
        work.items = itemOfVersionOne(json["board"], json);
        work.saved = itemOfVersionOne(json["saved"], {});
    } else if (version >= 2 && version <= recoveryVersion) {
        work.items = itemsOf(json["sheets"].toArray(), {}, pictures);
        work.saved = itemsOf(json["saved"].toArray(), work.items, pictures);
    }
    if (work.items.isEmpty() || work.saved.isEmpty())
        return std::nullopt;
    work.current = std::clamp<qsizetype>(json["current"].toInt(), 0, work.items.size() - 1);
    work.source =
        version >= 3 ? sourceOf(json["source"].toObject()) : sourceOfOlderVersion(json, work.saved.size());
    work.isLastCopy = json["isLastCopy"].toBool();
    AssignmentFile set{.path = json["setFile"].toString()};
    for (const QJsonValue text : json["puzzles"].toArray()) {
        const std::optional<Board> puzzle = boardOf(text);
        if (!puzzle || std::ssize(set.puzzles) == AssignmentFile::mostRecords)
            return std::nullopt;
        set.puzzles.emplace_back(*puzzle);
    }
    if (!set.puzzles.empty())
        work.assignment = set;
    return work;
}

} // namespace sudoku::ui
