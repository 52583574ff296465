#include "core/base/files/file_io.h"
#include "core/base/translation.h"
#include "tests/support/cli_process.h"
#include "tests/support/level_fixtures.h"
#include "tests/support/ui/samples.h"
#include "ui/common/english_names.h"
#include "ui/common/settings.h"
#include "ui/shell/pages/examples.h"

#include <QAccessible>
#include <QClipboard>
#include <QDockWidget>
#include <QKeySequenceEdit>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QScreen>
#include <QSettings>
#include <QTextBrowser>
#include <QToolButton>
#include <QTranslator>

using namespace tw;
using namespace tw::test;

namespace {

const QString meadow = "platformer/meadow.png";
const QString forest = "tiles/Tiles/Meadow/flat.forest.green/forest_0.tile.txt";

QString settingsFile()
{
    return QSettings(QSettings::IniFormat, QSettings::UserScope, "Tilewright", "Tilewright").fileName();
}

/// Also those that the Tab key never reaches.
QStringList namelessControls(const QWidget &window)
{
    QSet<const QWidget *> inTabOrder;
    for (const QWidget *each = &window; !inTabOrder.contains(each); each = each->nextInFocusChain())
        inTabOrder << each;
    QStringList faults;
    for (QWidget *widget : window.findChildren<QWidget *>()) {
        if (!widget->isVisible() || (widget->focusPolicy() & Qt::TabFocus) == 0 || widget->focusProxy() != nullptr ||
            widget->inherits("QTabBar"))
            continue;
        if (!inTabOrder.contains(widget) ||
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
            faults << QString("%1 in %2 of %3")
                          .arg(widget->metaObject()->className(), widget->parent()->metaObject()->className(),
                               window.windowTitle());
    }
    return faults;
}

} // namespace

class ShellTest : public QObject {
    Q_OBJECT

private slots:
    void everyExampleOpensAsACopy()
    {
        Driver user;
        QCOMPARE(examples().size(), 6);
        for (const Example &example : examples()) {
            user.clickButton(example.title);
            QVERIFY2(user.editor() != nullptr, qPrintable(user.notices()));
            QVERIFY(user.document().path().startsWith(QDir::homePath()));
            QVERIFY(recentFiles().mid(0, 2).contains(user.document().path()));
            user.keys("Ctrl+W");
        }
        user.choose("example.platformer");
        const QString edited = user.document().path();
        editSample(user, meadow);
        user.keys("Ctrl+S");
        user.choose("example.platformer");
        QVERIFY(user.document().path() != edited);
    }

    void droppedFilesOpenAndBadOnesAreExplained()
    {
        Driver user;
        user.files.copyFolder(sourcePath("resources/examples/platformer"), "platformer");
        user.files.write("<b>notes.png", "not an image");
        user.dropFiles({"<b>notes.png", meadow}, {50, 50}, user.window().centralWidget());
        QCOMPARE(user.document().title(), "meadow.png");
        TW_VERIFY_CONTAINS(user.notices(), "<b>notes.png");
    }

    void commandsHaveIconsAndDistinctDocumentedKeys_data() { addSampleRows(); }
    void commandsHaveIconsAndDistinctDocumentedKeys()
    {
        QFETCH(QString, tab);
        Driver user;
        QVERIFY(openSample(user, tab));
        const QString page = readFile(sourcePath("docs/shortcuts.md")).value();
        QSet<QKeySequence> taken;
        for (const auto &[spec, action] : user.window().activeCommands()) {
            QVERIFY2(!action->icon().isNull() || (spec.icon.isEmpty() && !spec.onToolbar), qPrintable(spec.id));
            QVERIFY2(spec.keys.isEmpty() || page.contains('`' + spec.keys.first().toString() + '`'),
                     qPrintable(spec.id));
            for (const QKeySequence &keys : action->shortcuts()) {
                QVERIFY2(!taken.contains(keys), qPrintable(spec.id + ' ' + keys.toString()));
                taken << keys;
            }
        }
    }

    void noMenuUsesAMnemonicTwice_data() { addSampleRows(); }
    void noMenuUsesAMnemonicTwice()
    {
        QFETCH(QString, tab);
        QStringList clashes;
        for (const char *language : {"en", "de", "fr", "zh_CN"}) {
            installTranslations(language);
            const auto uninstall = qScopeGuard([] {
                qDeleteAll(qApp->findChildren<QTranslator *>());
                QLocale::setDefault(QLocale::system());
            });
            Driver user;
            QVERIFY(openSample(user, tab));
            QWidgetList menus = user.window().findChildren<QWidget *>();
            menus.removeIf([](QWidget *each) {
                return !each->inherits("QMenu") && !each->inherits("QMenuBar") &&
                       each->contextMenuPolicy() != Qt::ActionsContextMenu;
            });
            for (const QWidget *menu : std::as_const(menus)) {
                QMap<QKeySequence, QString> taken;
                for (const QAction *action : menu->actions()) {
                    const QKeySequence key = QKeySequence::mnemonic(action->text());
                    if (!key.isEmpty() && taken.contains(key))
                        clashes << taken[key] + " / " + action->text();
                    taken[key] = action->text();
                }
            }
        }
        QVERIFY2(clashes.isEmpty(), qPrintable(clashes.join('\n')));
    }

    void everyControlHasANameAndTabReachesIt_data() { addSampleRows(); }
    void everyControlHasANameAndTabReachesIt()
    {
        QFETCH(QString, tab);
        Driver user;
        QVERIFY(openSample(user, tab));
        QStringList faults = namelessControls(user.window());
        user.setFallbackAnswer([&faults](QDialog &dialog) {
            // Qt's own are not ours to name.
            if (!dialog.inherits("QFileDialog") && !dialog.inherits("QColorDialog"))
                faults << namelessControls(dialog);
            dialog.reject();
        });
        for (const auto &[spec, action] : user.window().activeCommands()) {
            if (spec.text.endsWith("…") && action->isEnabled())
                user.choose(spec.id);
        }
        QCOMPARE(faults.join(", "), "");
    }

    void docksFollowTheKindAndAreRemembered()
    {
        Driver user;
        QVERIFY(openSample(user, meadow));
        const auto dock = [&](const char *name) { return user.window().findChild<QDockWidget *>(name); };
        const QString levelPalette = dock("palette")->windowTitle();
        dock("properties")->close();
        QVERIFY(openSample(user, forest));
        QVERIFY(dock("palette")->windowTitle() != levelPalette);
        QVERIFY(dock("properties")->isVisible());
        user.keys("Ctrl+Q");
        user.restart();
        QVERIFY(!dock("palette")->isVisible());
        QVERIFY(user.open(meadow));
        QVERIFY(dock("palette")->isVisible());
        QVERIFY(!dock("properties")->isVisible());
        user.choose("view.resetLayout");
        QVERIFY(dock("properties")->isVisible());
    }

    void theDefaultLayoutLeavesTheCanvasLarge_data() { addSampleRows(); }
    void theDefaultLayoutLeavesTheCanvasLarge()
    {
        QFETCH(QString, tab);
        Driver user;
        QVERIFY(openSample(user, forest) && openSample(user, tab));
        QVERIFY(user.editor()->width() > user.window().width() * 0.55);
        QVERIFY(user.editor()->height() > user.window().height() * 0.75);
        QVERIFY(user.window().findChild<QDockWidget *>("problems")->isVisible());
    }

    void aFloatingDockStaysWhereItWasPut()
    {
        Driver user;
        QVERIFY(openSample(user, meadow));
        auto *legend = user.window().findChild<QDockWidget *>("palette");
        legend->setFloating(true);
        // As a stale report from the window system does.
        legend->move(0, 0);
        QTRY_VERIFY(!legend->pos().isNull());
        legend->setGeometry(300, 200, 260, 280);
        user.settle();
        const QRect placed = legend->geometry();
        QVERIFY(openSample(user, forest));
        QVERIFY(!legend->isFloating());
        QVERIFY(user.open(meadow));
        QVERIFY(legend->isFloating());
        QTRY_VERIFY((legend->geometry().topLeft() - placed.topLeft()).manhattanLength() < 8);
    }

    void theCanvasZoomsAboutThePointerAndPans()
    {
        Driver user;
        QVERIFY(openSample(user, forest));
        const double fitted = user.canvas().camera().zoom();
        const QPointF held(100, 120);
        const QPoint before = user.toWindow(held);
        user.hover(held);
        user.keys("Ctrl++");
        QVERIFY(user.canvas().camera().zoom() > fitted);
        QVERIFY((user.toWindow(held) - before).manhattanLength() <= 2);
        user.keys("Ctrl+1");
        QCOMPARE(user.canvas().camera().zoom(), 1.0);
        const QPoint origin = user.canvas().camera().origin();
        user.press(held, Qt::MiddleButton);
        user.hover(held + QPointF(30, 20));
        user.release();
        QCOMPARE(user.canvas().camera().origin(), origin + QPoint(30, 20));
        user.keys("Ctrl+0");
        QCOMPARE(user.canvas().camera().zoom(), fitted);
        QVERIFY(!user.document().isModified());
    }

    void theLiveTextFindsAndCopies()
    {
        Driver user;
        QVERIFY(openSample(user, forest));
        user.keys("Ctrl+F");
        QTest::keyClicks(QApplication::focusWidget(), "render mask");
        user.keys("Esc");
        user.keys("Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(), "RENDER MASK");
        user.keys("Ctrl+A");
        user.keys("Ctrl+C");
        QCOMPARE(QApplication::clipboard()->text(), QString(user.files.read(forest)).remove('\r').trimmed());
    }

    void savingEntersWhatIsBeingTyped()
    {
        Driver user;
        QVERIFY(openSample(user, meadow));
        auto *name = user.find<QLineEdit>("Name");
        name->setFocus();
        name->selectAll();
        QTest::keyClicks(name, "Open air");
        user.keys("Ctrl+S");
        TW_VERIFY_CONTAINS(user.files.read("platformer/legend.json"), "\"Open air\"");
    }

    void fieldsDoNotSwallowCommands()
    {
        Driver user;
        QVERIFY(openSample(user, meadow));
        auto *name = user.find<QLineEdit>("Name");
        name->setFocus();
        user.keys("Ctrl+E");
        QVERIFY(user.files.exists("platformer/meadow.json"));
        QTest::keyClicks(name, "x");
        user.keys("Return");
        QVERIFY(user.canvas().hasFocus());
        QVERIFY(user.document().hasUnsavedWork());
        name->setFocus();
        user.keys("Ctrl+Z");
        QVERIFY(!user.document().hasUnsavedWork());
    }

    void exportAsksOnceAndThenFollowsChanges()
    {
        Driver user;
        QVERIFY(openSample(user, meadow));
        const auto cliOutput = [&](const QString &image) { return runCli(user.files, {"level", image}).out; };
        user.files.write("platformer/meadow.json", "someone else's");
        user.expectQuestion("Cancel");
        user.keys("Ctrl+E");
        QCOMPARE(user.files.read("platformer/meadow.json"), "someone else's");
        user.expectQuestion("Replace");
        user.keys("Ctrl+E");
        QCOMPARE(user.files.read("platformer/meadow.json"), cliOutput(meadow));

        user.choose("file.exportOnChange");
        const QByteArray towers = cliOutput("platformer/towers.png");
        user.files.write(meadow, user.files.read("platformer/towers.png"));
        QTRY_COMPARE_WITH_TIMEOUT(user.files.read("platformer/meadow.json"), towers, 30'000);
    }

    void exportRefusesTheDocumentsOwnFiles()
    {
        Driver user;
        QVERIFY(openSample(user, meadow));
        for (const QString &target : QStringList{meadow, "platformer/legend.json"}) {
            const QByteArray before = user.files.read(target);
            user.expectFileDialog(target);
            user.choose(target == meadow ? "file.export.png" : "file.export.json");
            TW_VERIFY_CONTAINS(user.notices(), "one of the inputs");
            QCOMPARE(user.files.read(target), before);
        }
    }

    void exportRefusesOtherSourceFiles()
    {
        Driver user;
        QVERIFY(openSample(user, meadow));
        const QByteArray legend = user.files.read("platformer/legend.json");
        user.files.write("elsewhere/winter.json", legend);
        user.expectFileDialog("elsewhere/winter.json");
        user.choose("file.export.json");
        TW_VERIFY_CONTAINS(user.notices(), "a source file of the game");
        QCOMPARE(user.files.read("elsewhere/winter.json"), legend);
    }

    void checkingAFolderFillsProblems()
    {
        Driver user;
        user.files.write("maps/a.tile.txt", "# CANVAS\nsize: none\n");
        user.expectFileDialog("maps");
        user.choose("file.check");
        TW_VERIFY_CONTAINS(user.problems(), "size");
        QVERIFY(user.find<ProblemsPanel>() != nullptr);
    }

    void theFinderRunsACommand()
    {
        Driver user;
        QVERIFY(openSample(user, meadow));
        user.expectDialog([](QDialog &finder) {
            QTest::keyClicks(finder.findChild<QLineEdit *>(), "size actual");
            QTest::keyClick(finder.findChild<QLineEdit *>(), Qt::Key_Return);
        });
        user.keys("Ctrl+Shift+P");
        QCOMPARE(user.canvas().camera().zoom(), 1.0);
    }

    void theFinderKnowsEnglishNamesInEveryLanguage()
    {
        installTranslations("de");
        rememberEnglishNames();
        const auto uninstall = qScopeGuard([] {
            qDeleteAll(qApp->findChildren<QTranslator *>());
            QLocale::setDefault(QLocale::system());
        });
        Driver user;
        QVERIFY(openSample(user, meadow));
        QVERIFY(!user.command("view.actualSize")->text().contains("Actual"));
        user.expectDialog([](QDialog &finder) {
            QTest::keyClicks(finder.findChild<QLineEdit *>(), "actual size");
            QTest::keyClick(finder.findChild<QLineEdit *>(), Qt::Key_Return);
        });
        user.choose("view.findCommand");
        QCOMPARE(user.canvas().camera().zoom(), 1.0);
    }

    void theToolStaysAcrossTabs()
    {
        Driver user;
        const auto tool = [&] { return dynamic_cast<CanvasEditor &>(*user.editor()).toolId(); };
        QVERIFY(openSample(user, meadow));
        user.keys("E");
        QVERIFY(openSample(user, "platformer/towers.png"));
        QCOMPARE(tool(), "level.brush");
        user.keys("F");
        user.keys("Ctrl+Tab");
        QCOMPARE(user.document().title(), "meadow.png");
        QCOMPARE(tool(), "level.fill");
    }

    void aRememberedWindowFitsASmallerScreen()
    {
        Driver user;
        user.window().resize(5000, 3000);
        user.keys("Ctrl+Q");
        Workspace workspace(documentKinds());
        const MainWindow window(workspace);
        QCOMPARE(window.size().boundedTo(window.screen()->availableSize()), window.size());
    }

    void aShortcutCanBeRebound()
    {
        Driver user;
        QVERIFY(openSample(user, meadow));
        user.expectDialog([](QDialog &preferences) {
            QTest::keyClicks(preferences.findChild<QLineEdit *>("shortcutSearch"), "Actual Size");
            auto *keys = preferences.findChild<QKeySequenceEdit *>();
            preferences.activateWindow();
            keys->setFocus();
            QTRY_VERIFY(keys->hasFocus());
            QTest::keyClick(keys, Qt::Key_G, Qt::ControlModifier);
            preferences.accept();
        });
        user.choose("edit.shortcuts");
        QVERIFY(user.command("view.grid")->shortcuts().isEmpty());
        user.restart();
        QVERIFY(user.open(meadow));
        user.keys("Ctrl+G");
        QCOMPARE(user.canvas().camera().zoom(), 1.0);
    }

    void theManualOpensOffline()
    {
        Driver user;
        user.choose("help.keys");
        TW_VERIFY_CONTAINS(user.window().findChild<QTextBrowser *>()->toPlainText(), "Ctrl+Shift+P");
        QCOMPARE(user.window().findChild<QDialog *>("manual")->findChild<QListWidget *>()->item(2)->text(), "Levels");
    }

    void version1SettingsAreRead()
    {
        Driver user;
        TW_VERIFY_OK(writeFile(settingsFile(), readFile(sourcePath("tests/data/settings/version1.ini")).value()));
        user.restart();
        QCOMPARE(recentFiles(), QStringList({"/maps/cave.png", "/maps/trail.board.json"}));
        QCOMPARE(setting("theme").toString(), "dark");
        QCOMPARE(user.command("file.open")->shortcut(), QKeySequence("Ctrl+Alt+O"));
        QVERIFY(openSample(user, forest));
        QVERIFY(user.canvas().isGridShown());
    }

    void damagedSettingsDoNotStopTheStart()
    {
        Driver user;
        TW_VERIFY_OK(writeFile(settingsFile(), "geometry=@ByteArray(\\x1\\xd9)\n[layout\nlevel=@Variant(\\0\\0\\x7f)"
                                               "\n\xff\xfe=\n[shortcuts]\nfile.open=+++"));
        user.restart();
        QVERIFY(openSample(user, meadow));
        QVERIFY(user.find<LiveTextView>() != nullptr);
    }
};

TW_UI_TEST_MAIN(ShellTest)
#include "shell_test.moc"
