#include "tests/support/session_driver.h"

#include "core/words/read_words.h"

#include <QScopedValueRollback>
#include <QSettings>

namespace sudoku::test {

ScriptedPrompter::~ScriptedPrompter()
{
    if (!choices.isEmpty() || !files.isEmpty())
        QTest::qFail("a question that was expected did not come", __FILE__, __LINE__);
}

ui::Choice ScriptedPrompter::ask(const ui::Question& question)
{
    asked = question.headline + '\n' + question.detail;
    const QScopedValueRollback asking(m_isAsking, true);
    if (whileAsking)
        whileAsking();
    if (!choices.isEmpty() && question.choices.contains(choices.head()))
        return choices.dequeue();
    QTest::qFail(qPrintable("unexpected question: " + asked), __FILE__, __LINE__);
    return ui::Choice::Cancel;
}

bool ScriptedPrompter::acceptsPartOf(const QString& headline, const io::Diagnostic& error)
{
    return ask({headline, ReadWords::placeAndCause(error), {ui::Choice::Ok, ui::Choice::Cancel}})
           == ui::Choice::Ok;
}

QString ScriptedPrompter::chooseFileToWrite(const QString& /*title*/, const QString& /*suggestion*/,
                                            const QString& /*filter*/)
{
    return files.isEmpty() ? QString() : files.dequeue();
}

SessionDriver::SessionDriver()
    : Workspace(user, folder.filePath(".recovery"))
{
    QCoreApplication::setOrganizationName("sudoku-validator-tests");
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, folder.filePath(".settings"));
}

void SessionDriver::open(const QStringList& paths)
{
    opener.open(paths);
    QVERIFY(QTest::qWaitFor([this] { return !opener.isReading(); }, 200'000));
}

void SessionDriver::accept(ui::Topic topic)
{
    QTRY_VERIFY_WITH_TIMEOUT(!noticeOn(topic).isEmpty(), 30'000);
    const QList<ui::Notice> notices = session.notices().all();
    std::ranges::find(notices, topic, &ui::Notice::topic)->accept();
}

QStringList SessionDriver::titles()
{
    QStringList all;
    for (const auto& item : session.userDocument().items())
        all << item->title;
    return all;
}

} // namespace sudoku::test
