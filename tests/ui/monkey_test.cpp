#include "core/base/random.h"
#include "core/level/file/level_file.h"
#include "tests/support/ui/level_driver.h"
#include "tests/support/ui/samples.h"

#include <QAbstractButton>
#include <QDir>
#include <QFileDialog>
#include <QRegularExpression>
#include <QSpinBox>

using namespace tw;
using namespace tw::test;

namespace {

/// A level's layers and their pixels, whichever files they are in.
QByteArrayList stackIn(const LevelDocument &document)
{
    Level level = document.level();
    QByteArrayList contents;
    for (const LayerId id : level.cellLayers()) {
        level.layer(id)->as<CellLayer>()->imagePath = QFileInfo(document.path()).dir().filePath("any.png");
        const CellImage &image = level.image(id);
        QByteArray colors;
        for (int y = 0; y < image.size().height(); ++y) {
            std::vector<Sample> row(image.size().width());
            image.cells.readRow(y, row);
            for (const Sample sample : row)
                colors += QByteArray::number(image.info.colorOf(sample), 16) + ' ';
            colors += '\n';
        }
        contents << colors;
    }
    level.legendPath.clear();
    level.lastObjectId = 0;
    return contents << levelFileText(level, document.savePath());
}

/// The document and its companions, as they would be saved.
QByteArrayList everythingIn(const Document &document)
{
    const auto *level = qobject_cast<const LevelDocument *>(&document);
    QByteArrayList contents = level != nullptr ? stackIn(*level) : QByteArrayList{contentOf(document)};
    for (const std::shared_ptr<Document> &companion : document.companions())
        contents << contentOf(*companion);
    return contents;
}

class Monkey {
public:
    Monkey(Driver &user, quint64 seed) : m_user(user), m_tab(user.editor()), m_random(seed)
    {
        user.setFallbackAnswer([this](QDialog &dialog) {
            dialog.done(qobject_cast<QFileDialog *>(&dialog) == nullptr && m_random.coin() ? QDialog::Accepted
                                                                                           : QDialog::Rejected);
        });
    }

    void act()
    {
        const bool hasCanvas = qobject_cast<CanvasEditor *>(m_tab) != nullptr;
        const int roll = m_random.below(10);
        if (roll < 4 && hasCanvas)
            gesture();
        else if (roll < 6)
            pressKey();
        else if (roll < 7)
            changeProperty();
        else
            runCommand();
        // Some steps open a popup or another tab.
        while (QWidget *popup = QApplication::activePopupWidget())
            popup->close();
        m_user.workspace().show(m_tab->document());
        m_user.settle();
    }

    void goTo(Editor *tab)
    {
        m_tab = tab;
        m_user.workspace().show(tab->document());
        m_user.settle();
    }

private:
    template <typename Items>
    auto pick(const Items &items)
    {
        return items[m_random.below(std::ssize(items))];
    }

    QPointF somewhere()
    {
        const QRectF area =
            m_user.canvas().visibleArea() & m_user.canvas().scene()->bounds().adjusted(-20, -20, 20, 20);
        const double across = m_random.unit();
        const double down = m_random.unit();
        return area.isEmpty() ? m_user.canvas().visibleArea().center()
                              : area.topLeft() + QPointF(area.width() * across, area.height() * down);
    }

    void gesture()
    {
        const std::array modifiers{Qt::NoModifier,    Qt::NoModifier,  Qt::NoModifier,
                                   Qt::ShiftModifier, Qt::AltModifier, Qt::ControlModifier};
        const Qt::KeyboardModifier modifier = pick(modifiers);
        const Qt::MouseButton button = m_random.below(6) == 0 ? Qt::RightButton : Qt::LeftButton;
        m_user.press(somewhere(), button, modifier);
        for (int moves = m_random.below(4); moves > 0; --moves)
            m_user.hover(somewhere());
        if (m_random.below(5) == 0)
            m_user.keys(pick(QStringList{"Esc", "Ctrl+Z", "Del", "X"}));
        m_user.release();
    }

    void pressKey()
    {
        m_user.keys(pick(QStringList{"Left", "Shift+Down", "Esc", "Return", "Del", "X", "1", "2", "3", "Ctrl+A",
                                     "Ctrl+Z", "Ctrl+Y"}));
    }

    void changeProperty()
    {
        QList<QWidget *> fields;
        for (const Editor::Panel &panel : m_tab->panels()) {
            for (QWidget *widget :
                 panel.dock == Dock::Properties ? panel.widget->findChildren<QWidget *>() : QList<QWidget *>()) {
                const auto *button = qobject_cast<QAbstractButton *>(widget);
                if (widget->isVisible() && widget->isEnabled() &&
                    (qobject_cast<QSpinBox *>(widget) != nullptr || (button != nullptr && button->isCheckable())))
                    fields << widget;
            }
        }
        if (!fields.isEmpty()) {
            QWidget *field = pick(fields);
            QTest::keyClick(field, qobject_cast<QSpinBox *>(field) != nullptr ? Qt::Key_Up : Qt::Key_Space);
        }
    }

    void runCommand()
    {
        // These write other files or close the tab, which undo does not cover.
        static const QRegularExpression lasting("^(file|tiles)\\.|^(script\\.run|tile\\.variations|legend\\.json)$");
        std::vector<QAction *> actions;
        for (const auto &[spec, action] : m_tab->commands().entries()) {
            if (action->isEnabled() && !spec.id.contains(lasting))
                actions.push_back(action);
        }
        pick(actions)->trigger();
    }

    Driver &m_user;
    Editor *m_tab;
    Random m_random;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

private slots:
    void anyStepsUndoAndSurviveSaving_data()
    {
        QTest::addColumn<QString>("tab");
        QTest::addColumn<int>("seed");
        // Raise TILEWRIGHT_MONKEY_RUNS for a longer hunt.
        for (int seed = 1; seed <= std::max(qEnvironmentVariableIntValue("TILEWRIGHT_MONKEY_RUNS"), 2); ++seed) {
            for (const char *tab :
                 {"platformer/meadow.png", "platformer/gatehouse.level.json", "island/island.level.json",
                  "board/trail.board.json", "tiles/Tiles/Meadow/flat.forest.green/forest_0.tile.txt",
                  "tiles/Scripts/winter.script.txt"})
                QTest::addRow("%s %d", qPrintable(QFileInfo(tab).baseName()), seed) << tab << seed;
        }
    }

    void anyStepsUndoAndSurviveSaving()
    {
        QFETCH(QString, tab);
        QFETCH(int, seed);
        Driver user;
        QVERIFY(openSample(user, tab));
        Document &document = user.document();
        QUndoStack &history = document.undoStack();
        const QByteArrayList start = everythingIn(document);
        Monkey monkey(user, seed);
        editSample(user, tab);
        for (int step = 0; step < 120; ++step)
            monkey.act();
        const int reached = history.index();
        const QByteArrayList end = everythingIn(document);
        const QString endText = user.liveText();
        QVERIFY(history.count() > 0);

        while (history.canUndo())
            history.undo();
        user.settle();
        QVERIFY(everythingIn(document) == start);
        QVERIFY(!document.hasUnsavedWork());
        history.setIndex(reached);
        user.settle();
        QVERIFY(everythingIn(document) == end);

        user.choose("file.save");
        QVERIFY2(!document.hasUnsavedWork(), qPrintable(user.notices()));
        const QString saved = document.path();
        user.restart();
        QVERIFY(user.open(saved));
        QVERIFY(everythingIn(user.document()) == end);
        QCOMPARE(user.liveText(), endText);
    }

    void twoTabsOfOneLegendSurviveSaving()
    {
        LevelDriver user({"#.b", ".r."});
        CellImage large = levelOf({"#.", "b."});
        large = large.reframed({0, 0, 1500, 1100}, large.cells.at({1, 0}));
        QVERIFY(user.open(writeLevel(user.files, "large.png", large)));
        const QList<Editor *> tabs = user.window().tabs().editors();
        Monkey monkey(user, 7);
        for (int step = 0; step < 80; ++step) {
            monkey.goTo(tabs[step / 5 % 2]);
            monkey.act();
        }
        QMap<QString, QByteArrayList> ends;
        for (Editor *tab : tabs) {
            QVERIFY(tab->document()->undoStack().count() > 0);
            monkey.goTo(tab);
            user.choose("file.save");
            QVERIFY2(!tab->document()->hasUnsavedWork(), qPrintable(user.notices()));
        }
        for (const Editor *tab : tabs)
            ends[tab->document()->path()] = everythingIn(*tab->document());
        user.restart();
        for (const QString &path : ends.keys()) {
            QVERIFY(user.open(path));
            QVERIFY(everythingIn(user.document()) == ends[path]);
        }
    }
};

TW_UI_TEST_MAIN(MonkeyTest)
#include "monkey_test.moc"
