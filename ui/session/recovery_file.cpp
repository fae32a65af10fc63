#include "ui/session/recovery_file.h"

#include "core/words/board_words.h"
#include "core/words/read_words.h"
#include "ui/model/board_file.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace sudoku::ui {

namespace {

constexpr int recoveryVersion = 2;
/// The file is written up to three times a second. Pictures past this many bytes are left out.
constexpr qsizetype roomForPictures = qsizetype{16} << 20;

QString textOf(const Board& board)
{
    return QString::fromStdString(board.toLine());
}

std::optional<Board> boardOf(const QJsonValue& json)
{
    return Board::fromLine(json.toString().toStdString());
}

/// For each cell, its second reading, 0 for empty; or -1 if it is not in doubt.
QJsonArray doubtsOf(const BoardState& state)
{
    const Board readings = state.secondReadings();
    QJsonArray doubts;
    for (const Cell cell : allCells)
        doubts << (state.at(cell).doubt ? readings.values()[cell.index()] : -1);
    return doubts;
}

/// The notes of each cell as digits, with a comma after them.
QString notesOf(const BoardState& state)
{
    QString text;
    for (const DigitSet notes : state.notes)
        text += BoardWords::digits(notes).join(QString()) + ',';
    return text;
}

void addNotes(BoardState& state, const QString& text)
{
    int index = 0;
    for (const QChar c : text) {
        if (c == ',')
            ++index;
        else if (index < cellCount && c >= '1' && c <= '9')
            state.notes[index].insert(Digit(c.digitValue()));
    }
}

QJsonObject toJson(const io::Picture& picture)
{
    QJsonArray crossings;
    for (const QPointF point : picture.crossings)
        crossings << point.x() << point.y();
    return {{"page", QString(picture.page.toBase64())}, {"crossings", crossings}};
}

QJsonObject toJson(const Item& one, bool withPicture)
{
    QJsonObject json{{"cells", textOf(one.state.board)}};
    if (!one.title.isEmpty())
        json["title"] = one.title;
    if (one.state.hasLocks())
        json["clues"] = textOf(one.state.clues);
    if (one.state.notes != BoardState().notes)
        json["notes"] = notesOf(one.state);
    if (one.state.doubtCount() > 0)
        json["doubts"] = doubtsOf(one.state);
    if (one.state.pastTheEnd)
        json["pastTheEnd"] = one.state.pastTheEnd->value();
    if (one.isUnreadable())
        json["error"] = ReadWords::placeAndCause(*one.origin->error);
    const auto warnings = one.origin ? io::apartFromDoubts(one.origin->warnings) : QList<io::Diagnostic>();
    if (!warnings.isEmpty())
        json["warnings"] = QJsonArray::fromStringList(ReadWords::sentences(warnings));
    if (withPicture && !one.picture.page.isEmpty())
        json["picture"] = toJson(one.picture);
    return json;
}

/// Adds what both versions hold alike.
Item withPicture(Item one, const QJsonObject& json)
{
    const QJsonArray doubts = json["doubts"].toArray();
    for (int index = 0; index < std::min<qsizetype>(cellCount, doubts.size()); ++index) {
        if (const int value = doubts[index].toInt(-1); value >= 0 && value <= 9)
            one.state.doubts[index] = CellDoubt{value == 0 ? std::nullopt : std::optional(Digit(value))};
    }
    one.picture.page = QByteArray::fromBase64(json["picture"]["page"].toString().toLatin1());
    const QJsonArray numbers = json["picture"]["crossings"].toArray();
    for (qsizetype at = 0; numbers.size() == 2 * io::Picture::crossingCount && at < numbers.size(); at += 2)
        one.picture.crossings << QPointF(numbers[at].toDouble(), numbers[at + 1].toDouble());
    return one;
}

std::shared_ptr<io::Record> originOf(const QJsonObject& json)
{
    io::Record record;
    if (json["error"].isString())
        record.error = {.cause = io::Cause::Recorded, .text = json["error"].toString()};
    for (const QString& warning : json["warnings"].toVariant().toStringList())
        record.warnings.append({.cause = io::Cause::Recorded, .text = warning});
    return record == io::Record() ? nullptr : std::make_shared<io::Record>(record);
}

/// A number in the array stands for that one of `known`. Empty if anything is damaged.
Items sheetsOf(const QJsonArray& array, const Items& known)
{
    Items items;
    for (const auto& item : array) {
        if (const auto same = known.value(item.toInt(-1))) {
            items << same;
            continue;
        }
        const QJsonObject value = item.toObject();
        const std::optional<Board> board = boardOf(value["cells"]);
        if (!board)
            return {};
        Item one{*board, value["title"].toString()};
        one.state.clues = boardOf(value["clues"]).value_or(Board());
        addNotes(one.state, value["notes"].toString());
        if (const int digit = value["pastTheEnd"].toInt(); digit >= 1 && digit <= 9)
            one.state.pastTheEnd = Digit(digit);
        one.origin = originOf(value);
        items += listOf(withPicture(one, value));
    }
    return items;
}

/// Version 1 holds one board, as the text of a board file.
Items sheetOfVersionOne(const QJsonValue& text, const QJsonObject& extras)
{
    const BoardFile file = BoardFile::fromText(text.toString().toUtf8());
    return file.records[0].error ? Items() : listOf(withPicture(file.stateOf(0), extras));
}

} // namespace

QByteArray UnsavedWork::encode() const
{
    QJsonArray sheetsJson;
    QHash<const Item*, qsizetype> places;
    qsizetype room = roomForPictures;
    for (const auto& one : items) {
        room -= one->state.doubtCount() > 0 ? one->picture.page.size() : 0;
        const bool needsPicture = sheetsJson.size() == current || (one->state.doubtCount() > 0 && room >= 0);
        places.insert(one.get(), sheetsJson.size());
        sheetsJson << toJson(*one, needsPicture);
    }
    QJsonArray savedJson;
    for (const auto& one : saved)
        savedJson << (places.contains(one.get()) ? QJsonValue(places[one.get()])
                                                 : QJsonValue(toJson(*one, false)));
    return QJsonDocument({{"version", recoveryVersion},
                          {"sheets", sheetsJson},
                          {"saved", savedJson},
                          {"current", current},
                          {"path", source.path},
                          {"name", source.name},
                          {"index", source.index},
                          {"digest", QString(source.digest.toHex())},
                          {"savesInPlace", source.savesInPlace},
                          {"recordCount", source.recordCount},
                          {"title", source.title}})
        .toJson(QJsonDocument::Compact);
}

std::optional<UnsavedWork> UnsavedWork::read(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QJsonObject json = QJsonDocument::fromJson(file.readAll()).object();
    UnsavedWork work;
    if (json["version"] == 1) {
        work.items = sheetOfVersionOne(json["board"], json);
        work.saved = sheetOfVersionOne(json["saved"], {});
    } else if (json["version"] == recoveryVersion) {
        work.items = sheetsOf(json["sheets"].toArray(), {});
        work.saved = sheetsOf(json["saved"].toArray(), work.items);
    }
    if (work.items.isEmpty() || work.saved.isEmpty())
        return std::nullopt;
    work.current = std::clamp<qsizetype>(json["current"].toInt(), 0, work.items.size() - 1);
    work.source = {.path = json["path"].toString(),
                   .name = json["name"].toString(),
                   .index = std::max<qint64>(0, json["index"].toInteger()),
                   .digest = QByteArray::fromHex(json["digest"].toString().toLatin1()),
                   .savesInPlace = json["savesInPlace"].toBool(),
                   // Without a count, only a file that saves in place is known to have had one record.
                   .recordCount = json["recordCount"].toInteger(json["savesInPlace"].toBool() ? 1 : 0),
                   .title = json["title"].toString()};
    return work;
}

} // namespace sudoku::ui
