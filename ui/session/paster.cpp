#include "ui/session/paster.h"

#include "core/io/pictures/picture_reader.h"
#include "core/io/reader.h"
#include "core/solver/marking.h"
#include "core/words/read_words.h"
#include "ui/model/board_list.h"
#include "ui/model/document.h"
#include "ui/session/diagnostic_notice.h"
#include "ui/session/loader.h"
#include "ui/session/session.h"

#include <QBuffer>
#include <QRegularExpression>

namespace sudoku::ui {

namespace {

Pasted firstIn(const QByteArray& bytes, const Cancelled& cancelled)
{
    io::OpenBuffer buffer(bytes);
    io::Reader reader(buffer, {.cancelled = cancelled, .forEditor = true});
    BoardList boards;
    for (const io::Record* record = reader.next(); record && boards.size() <= Document::mostItems;
         record = reader.next())
        boards.add(*record);
    Pasted pasted{boards.record(0), boards.size() > 1};
    if (pasted.holdsMore && boards.firstBoard())
        pasted.all = boards.items();
    if (std::optional<io::Diagnostic>& error = pasted.first.error) {
        if (error->cause == io::Cause::EmptyFile)
            error->cause = io::Cause::NoBoard;
        buffer.reset();
        io::addExcerpt(*error, buffer);
    }
    return pasted;
}

/// Whether the shape of a board was found.
bool hasBoard(const Pasted& pasted)
{
    return !pasted.first.error || !pasted.all.isEmpty() || pasted.first.error->leavesBoard();
}

/// Whether `fuller` has every digit of `board`, and more.
bool extends(const Board& fuller, const Board& board)
{
    return fuller != board && isPartOf(board, fuller);
}

bool hasTable(const QString& html)
{
    return html.contains(u"<table", Qt::CaseInsensitive) || html.contains(u"<tr", Qt::CaseInsensitive);
}

Pasted firstInText(const QString& text, const QString& html, const Cancelled& cancelled)
{
    Pasted plain = firstIn(text.toUtf8(), cancelled);
    if (!hasTable(html) && !text.isEmpty())
        return plain;
    // A part of a table is copied as rows alone. The byte order mark overrides any encoding that the page
    // names.
    const QString start = html.contains(u"<table", Qt::CaseInsensitive) ? "<html>" : "<html><table>";
    Pasted table = firstIn(io::byteOrderMark + (start + html).toUtf8(), cancelled);
    if (!hasBoard(table))
        return text.isEmpty() ? table : plain;
    // A browser's HTML has the first values of its fields. Some browsers put what was typed in the plain
    // text.
    if (!plain.first.error && extends(plain.first.board, table.first.board))
        return plain;
    const bool agree = !plain.first.error && plain.first.board == table.first.board;
    static const QRegularExpression field(R"(<(?:input|select|textarea)\b)",
                                          QRegularExpression::CaseInsensitiveOption);
    if (html.contains(field) && (!agree || table.first.board.filledCount() < cellCount))
        table.first.warnings.append({io::Cause::FieldsMayBeLost});
    return table;
}

/// Prefers a table to the text, which has often lost its empty cells, unless the text has more digits;
/// and the text to the image, which a spreadsheet offers too.
Pasted pastedFrom(const Offered& offered, const Cancelled& cancelled)
{
    Pasted text = firstInText(offered.text, offered.html, cancelled);
    if (hasBoard(text) || offered.image.isNull())
        return text;
    QBuffer png;
    offered.image.save(&png, "png", 100); // not compressed, which is fastest
    Pasted image = firstIn(png.data(), cancelled);
    image.isPicture = true;
    // A spreadsheet offers a picture of any range, which says nothing that its text has not said better.
    const bool isOnlyPicture =
        offered.text.isEmpty() || (text.first.error->cause == io::Cause::NoBoard && !hasTable(offered.html));
    return hasBoard(image) || isOnlyPicture ? image : text;
}

} // namespace

Paster::Paster(Session& session, Prompter& prompter, DiagnosticNotice& diagnostics)
    : m_session(session)
    , m_prompter(prompter)
    , m_diagnostics(diagnostics)
    , m_reading([&prompter] { return prompter.isAsking(); })
{
    // A paste is meant for the board that was on show when it was asked for.
    connect(&session, &Session::boardReplaced, this, &Paster::cancel);
}

void Paster::paste(const Offered& offered)
{
    // A text of this length takes a few milliseconds. It is read at once, so that the next key finds its
    // board.
    constexpr qsizetype longestReadAtOnce = qsizetype{256} * 1024;
    cancel();
    if (offered.image.isNull() && offered.text.size() + offered.html.size() <= longestReadAtOnce) {
        commit(pastedFrom(offered, {}));
        return;
    }
    readInBackground(std::bind_front(pastedFrom, offered));
}

void Paster::readWithin(const io::Picture& picture, const io::Corners& corners)
{
    readInBackground([picture, corners](const Cancelled&) {
        return Pasted{.first = io::readWithin(picture, corners), .isPicture = true, .hasCornersPlaced = true};
    });
}

Choice Paster::askToAdd(const Items& items, Choice alternative)
{
    const int count = static_cast<int>(items.size());
    const Choice choice =
        m_prompter.ask({count == 1 ? tr("Add this board to the list?")
                                   : tr("Add these %Ln boards to the list?", nullptr, count),
                        tr("They go after the board on show. Save writes the whole list as one file."),
                        {Choice::Add, alternative, Choice::Cancel}});
    if (choice != Choice::Add)
        return choice;
    m_session.addBoards(items);
    return choice;
}

void Paster::readInBackground(const Task<Pasted>::Job& job)
{
    m_session.notices().post({Topic::Pasting, tr("Reading…"), tr("Cancel"), [this] { cancel(); }});
    m_reading.start(
        job,
        [this](const Pasted& pasted) {
            cancel();
            commit(pasted);
        },
        [this] {
            cancel();
            Loader::tellOfFailure(m_prompter);
        });
}

void Paster::cancel()
{
    m_reading.cancel();
    m_session.notices().withdraw(Topic::Pasting);
}

void Paster::commit(const Pasted& pasted)
{
    const bool mayAdd = !pasted.all.isEmpty() && pasted.all.size() <= m_session.roomForBoards();
    if (mayAdd && askToAdd(pasted.all, Choice::FirstOnly) != Choice::FirstOnly)
        return;
    const io::Record& record = pasted.first;
    const QString failure =
        pasted.isPicture ? tr("The picture could not be read.") : tr("The text could not be pasted.");
    if (m_diagnostics.offerCorners(record.error, record.picture)
        || (record.error && !m_prompter.acceptsPartOf(failure, *record.error)))
        return;

    // The row keeps its place in its file and a name that is made from that, but takes the paste's warnings.
    Document& shown = m_session.active();
    const Item& old = shown.currentItem();
    const Item read{record.state(), record.hasTitleLine ? record.title : QString(), record.picture,
                    std::make_shared<Origin>(Origin::of(record))};
    const bool isTypedHandIn = m_session.assignment() && (!old.origin || old.origin->state.board == Board());
    const bool isReadAgain = pasted.hasCornersPlaced && old.picture.page == record.picture.page;
    if (m_session.hasList() && m_session.roomForBoards() > 0 && old.state != BoardState() && !isTypedHandIn
        && !isReadAgain) {
        m_session.addBoards(listOf(read));
    } else {
        Item item = old.filledWith(read);
        if (record.hasTitleLine && !(item.origin && item.origin->isNamedByFile))
            item.title = record.title;
        shown.replace(item, tr("paste"));
    }

    QStringList remarks = ReadWords::sentences(io::warningsOfKind(record.warnings, io::Kind::Remark));
    if (pasted.holdsMore && !mayAdd)
        remarks.prepend(
            pasted.isPicture
                ? tr("The picture holds more than this first board. To see all, save it as a file and open that.")
                : tr("The text holds more than this first board. To see all, save it as a file and open that."));
    m_diagnostics.show(remarks);
}

} // namespace sudoku::ui
