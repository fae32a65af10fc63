#include "ui/session/diagnostic_notice.h"

#include "core/io/reader.h"
#include "core/words/read_words.h"
#include "ui/session/prompter.h"
#include "ui/session/session.h"

namespace sudoku::ui {

DiagnosticNotice::DiagnosticNotice(Session& session, Prompter& prompter)
    : m_session(session)
    , m_prompter(prompter)
{
    connect(&session, &Session::currentBoardChanged, this, &DiagnosticNotice::showForCurrentItem);
    connect(&session.userDocument(), &Document::reloaded, this, &DiagnosticNotice::showForCurrentItem);
    // The error that a row came with no longer stands once a board is typed into it.
    connect(&session.userDocument(), &Document::changed, this, [this] {
        if (std::exchange(m_wasUnreadable, m_session.userDocument().isUnreadable())
            != m_session.userDocument().isUnreadable())
            showForCurrentItem();
    });
}

void DiagnosticNotice::show(const QStringList& sentences)
{
    if (sentences.isEmpty())
        m_session.notices().withdraw(Topic::BoardRead);
    else
        m_session.notices().post({Topic::BoardRead, sentences.join('\n')});
}

bool DiagnosticNotice::offerCorners(const std::optional<io::Diagnostic>& error, const io::Picture& picture,
                                    const QString& name, const std::function<bool()>& prepare)
{
    if (!error || picture.page.isEmpty())
        return false;
    const QString cause = ReadWords::placeAndCause(*error) + '.';
    m_session.notices().post({Topic::BoardRead, name.isEmpty() ? cause : name + ": " + cause,
                              tr("Place the Corners…"), [this, prepare, picture] {
                                  if (!prepare || prepare())
                                      emit cornersWanted(picture);
                              }});
    return true;
}

bool DiagnosticNotice::acceptsPartOf(const QString& path, io::Diagnostic error)
{
    // A pipe cannot be read again.
    if (QFile file(path); error.part.isEmpty() && QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly))
        io::addExcerpt(error, file);
    return m_prompter.acceptsPartOf(
        tr("“%1” could not be opened.").arg(printable(QFileInfo(path).fileName())), error);
}

void DiagnosticNotice::showForCurrentItem()
{
    const Item item = m_session.userDocument().currentItem();
    const std::optional<io::Diagnostic> error = item.isUnreadable() ? item.origin->error : std::nullopt;
    if (offerCorners(error, item.picture))
        return;
    QStringList sentences = ReadWords::sentences(io::warningsOfKind(item.warnings(), io::Kind::Remark));
    if (error)
        sentences.prepend(ReadWords::placeAndCause(*error));
    if (!error || !error->hasFaultyLine()) {
        show(sentences);
        return;
    }
    m_session.notices().post(
        {Topic::BoardRead, sentences.join('\n'), tr("Show the Line"), [this, origin = item.origin] {
             if (acceptsPartOf(origin->path, *origin->error))
                 m_session.userDocument().edit(origin->state, BoardModel::tr("typing"));
         }});
}

} // namespace sudoku::ui
