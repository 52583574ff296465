#include "tests/support/play_fixtures.h"
#include "tests/support/ui/level_driver.h"
#include "ui/play/play_view.h"

#include <QLabel>

using namespace tw;
using namespace tw::test;

namespace {

class PlayDriver : public LevelDriver {
public:
    PlayDriver(const QStringList &rows, const QString &play)
    {
        files.write("legend.json", playLegend(play).toUtf8());
        writeLevel(files, "a.png", playCells(rows));
        open("a.png");
    }

    [[nodiscard]] QString verdict() const
    {
        settle();
        const auto *badge = canvas().findChild<QLabel *>("verdict");
        return badge->isVisible() ? badge->text() : QString();
    }
    [[nodiscard]] PlayView *playing() const { return editor()->findChild<PlayView *>(); }
    [[nodiscard]] bool hasWon() const { return playing()->game().player().stance.motion == Motion::Won; }
    void hold(Qt::Key key) const { QTest::keyPress(window().windowHandle(), key); }
};

} // namespace

class PlayModeTest : public QObject {
    Q_OBJECT

private slots:
    void theVerdictFollowsAStrokeAndItsUndo()
    {
        PlayDriver user({"..........", "S........G", "##.....###"}, platformer());
        QCOMPARE(user.verdict(), "No way to the goal");
        QTRY_VERIFY(user.problems().contains("the goal at (9, 1)"));
        const QRgb outOfReach = user.shownAt(user.centreOf({9, 0}) + QPointF(0, -4));
        user.type("B 2");
        user.clickCell({4, 2});
        QCOMPARE(user.verdict(), "Can be finished");
        QTRY_COMPARE(user.problems(), "");
        user.hover({-40, -40});
        QVERIFY(user.shownAt(user.centreOf({9, 0}) + QPointF(0, -4)) != outOfReach);
        user.keys("Ctrl+Z");
        QCOMPARE(user.verdict(), "No way to the goal");
        user.keys("F6");
        QCOMPARE(user.verdict(), "");
    }

    void isPlayedWithTheKeyboard()
    {
        PlayDriver user({"Sk#K.G", "######"}, platformer());
        const QString tool = qobject_cast<CanvasEditor *>(user.editor())->toolId();
        const QRect canvas(user.canvas().mapToGlobal(QPoint()), user.canvas().size());
        user.keys("F5");
        user.keys("E");
        QCOMPARE(QRect(user.playing()->mapToGlobal(QPoint()), user.playing()->size()), canvas);
        user.hold(Qt::Key_Right);
        QTRY_COMPARE(user.playing()->game().player().stance.keys, 1);
        QVERIFY(!user.hasWon());
        user.hold(Qt::Key_Space);
        QTRY_VERIFY(user.hasWon());
        user.keys("Esc");
        QTRY_VERIFY(user.playing() == nullptr);
        QCOMPARE(qobject_cast<CanvasEditor *>(user.editor())->toolId(), tool);
        QVERIFY(!user.level().isModified());
    }

    void startsAtThePointerAndReplaysTheSolution()
    {
        PlayDriver user({"S#.", "..G"}, topDown());
        user.hover(user.centreOf({2, 0}));
        user.keys("Shift+F5");
        QCOMPARE(user.playing()->game().cells(), QRect(2, 0, 1, 1));
        user.keys("Down");
        QTRY_VERIFY(user.hasWon());
        user.choose("level.watchSolution");
        QVERIFY(!user.hasWon());
        QTRY_VERIFY(user.hasWon());
    }

    void offersRolesToALevelWithout()
    {
        LevelDriver user({"g...", "####"});
        user.keys("F5");
        user.clickButton("Guess from Names");
        QCOMPARE(user.level().legend().entries[1].role.kind, Role::Solid);
        QCOMPARE(user.level().legend().play->movement, Movement::Platformer);
        user.keys("Ctrl+Z");
        QVERIFY(!user.level().legend().play);
    }
};

TW_UI_TEST_MAIN(PlayModeTest)
#include "play_test.moc"
