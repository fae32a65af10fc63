// The part of the Opener that puts a board on the board on show.

#include "core/io/pictures/picture_reader.h"
#include "core/words/read_words.h"
#include "ui/session/opener.h"
#include "ui/session/session.h"

namespace sudoku::ui {

void Opener::paste(const Offered& offered)
{
    stopReading();
    if (offered.image.isNull() && offered.text.size() + offered.html.size() <= BoardFile::largestReadAtOnce) {
        commitPaste(Pasted::read(offered, {}));
        return;
    }
    pasteWhenRead([offered](QPromise<Pasted>& promise) {
        promise.addResult(Pasted::read(offered, [&] { return promise.isCanceled(); }));
    });
}

void Opener::readWithin(const io::Picture& picture, const io::Corners& corners)
{
    stopReading();
    pasteWhenRead([picture, corners](QPromise<Pasted>& promise) {
        const io::Record record = io::readWithin(picture, corners);
        promise.addResult(
            Pasted{.record = record, .first = {record.state(), {}, record.picture}, .isPicture = true});
    });
}

void Opener::pasteWhenRead(const Task<Pasted>::Job& job)
{
    m_session.notices().post({Topic::Reading, tr("Reading…"), tr("Cancel"), [this] { stopReading(); }});
    m_pasting.start(job, [this](const Pasted& pasted) {
        m_pasted = pasted;
        takeWhatWasRead();
    });
}

void Opener::commitPaste(const Pasted& pasted)
{
    const bool mayAdd = !pasted.all.isEmpty() && pasted.all.size() <= m_session.roomForBoards();
    if (mayAdd && askToAdd(pasted.all, Choice::FirstOnly) != Choice::FirstOnly)
        return;
    const io::Record& record = pasted.record;
    const QString failure =
        pasted.isPicture ? tr("The picture could not be read.") : tr("The text could not be pasted.");
    if (offerCorners(record) || (record.error && !m_prompter.acceptsPartOf(failure, *record.error)))
        return;
    Document& shown = m_session.active();
    if (pasted.first.title.isEmpty())
        shown.replace(pasted.first.state, record.picture, tr("paste"));
    else
        shown.splice(shown.current(), 1, listOf(pasted.first), shown.current(), tr("paste"));
    QStringList remarks = ReadWords::sentences(io::apartFromDoubts(record.warnings));
    if (pasted.holdsMore && !mayAdd)
        remarks.prepend(
            pasted.isPicture
                ? tr("The picture holds more than this first board. To see all, save it as a file and open that.")
                : tr("The text holds more than this first board. To see all, save it as a file and open that."));
    if (remarks.isEmpty())
        m_session.notices().withdraw(Topic::BoardRead);
    else
        m_session.notices().post({Topic::BoardRead, remarks.join('\n')});
}

} // namespace sudoku::ui
