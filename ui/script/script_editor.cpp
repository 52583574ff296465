#include "ui/script/script_editor.h"

#include "core/base/tr.h"
#include "core/project/outcomes.h"
#include "core/script/likely_slips.h"
#include "core/tile/data_folder.h"
#include "ui/common/labels.h"
#include "ui/common/theme.h"
#include "ui/script/script_preview.h"
#include "ui/script/script_text_edit.h"
#include "ui/tile/panels/tile_browser.h"
#include "ui/tile/tile_batches.h"
#include "ui/tile/tile_dialogs.h"

#include <QListWidget>
#include <QRandomGenerator>
#include <QSplitter>
#include <QVBoxLayout>

#include <mutex>

namespace tw {
namespace {

QWidget *commandList(ScriptTextEdit &text)
{
    auto *list = new QListWidget;
    list->setFrameShape(QFrame::NoFrame);
    for (const ScriptCommand &command : scriptCommands()) {
        const bool bare = command.argument == ScriptCommand::Argument::None;
        const QString example = bare ? QString(command.name) : QString("%1 = %2").arg(command.name, command.example);
        auto *item = new QListWidgetItem(command.name, list);
        item->setToolTip(plainToolTip(example));
        item->setData(Qt::UserRole, example);
    }
    QObject::connect(list, &QListWidget::itemActivated, &text,
                     [&text](const QListWidgetItem *item) { text.insertLine(item->data(Qt::UserRole).toString()); });
    return list;
}

QString runSummary(const QString &title, const RunReport &report, bool dryRun, bool cancelled)
{
    if (cancelled)
        return dryRun ? Tr::tr("The preview was cancelled")
                      : Tr::tr("%1 was cancelled. The log shows how far it came").arg(title);
    const auto count = static_cast<int>(report.tiles.size());
    if (count == 0 && hasErrors(report.diagnostics))
        return Tr::tr("%1 could not run").arg(title);
    return (dryRun ? Tr::tr("Previewed %1 on %n tile(s), and wrote nothing", nullptr, count)
                   : Tr::tr("Ran %1 on %n tile(s)", nullptr, count))
        .arg(title);
}

} // namespace

struct ScriptEditor::PendingLog {
    std::mutex mutex;
    QStringList lines;
};

ScriptEditor::ScriptEditor(const std::shared_ptr<ScriptDocument> &document)
    : Editor(document),
      m_script(*document),
      m_text(new ScriptTextEdit(*document)),
      m_preview(new ScriptPreview(workspace().jobs())),
      m_log(new QPlainTextEdit),
      m_listing(workspace().jobs()),
      m_check(workspace().jobs()),
      m_pendingLog(std::make_shared<PendingLog>())
{
    auto *layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    auto *split = new QSplitter(Qt::Vertical);
    split->addWidget(m_text);
    split->addWidget(m_log);
    split->setChildrenCollapsible(false);
    split->setSizes({3000, 1000});
    layout->addWidget(split);
    setFocusProxy(m_text);
    // A new script has room for its edits between set_type and save_tile.
    if (m_script.isUntitled())
        m_text->goToLine(2);
    addCommands();
    addPanels();
    m_checkPause.setSingleShot(true);
    m_checkPause.setInterval(250);
    m_logTimer.setInterval(50);
    connect(&m_checkPause, &QTimer::timeout, this, &ScriptEditor::check);
    connect(&m_logTimer, &QTimer::timeout, this, &ScriptEditor::flushLog);
    connect(&m_script, &Document::changed, this, [this] { m_checkPause.start(); });
    connect(&m_script, &Document::stateChanged, this, [this] { m_checkPause.start(); });
    connect(m_text, &QPlainTextEdit::cursorPositionChanged, this, &Editor::statusChanged);
}

void ScriptEditor::shutDown()
{
    m_checkPause.stop();
    m_logTimer.stop();
    m_listing.cancel();
    m_check.cancel();
    if (const std::shared_ptr<Progress> running = std::exchange(m_running, nullptr))
        running->cancel();
    Editor::shutDown();
}

void ScriptEditor::addPanels()
{
    m_log->setObjectName("scriptLog");
    m_log->setAccessibleName(Tr::tr("Log"));
    m_log->setReadOnly(true);
    m_log->setFont(codeFont());
    m_log->setFrameShape(QFrame::NoFrame);
    m_log->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_log->setMaximumBlockCount(20'000);
    m_log->setPlaceholderText(Tr::tr("What Preview and Run do is listed here."));
    addPanel(Dock::Palette, Tr::tr("Commands"), commandList(*m_text));
    addPanel(Dock::Browser, Tr::tr("Tiles"), new TileBrowser(*this, [this] { return m_script.dataFolder(); }));
    addPanel(Dock::Properties, Tr::tr("Preview"), m_preview);
}

void ScriptEditor::addCommands()
{
    const auto isIdle = [this] { return !m_running; };
    commands().add(
        {"script.preview", Tr::tr("&Preview"), "before-after", {{"F6"}}, Menu::Kind, 10, {}, true},
        [this] { start(true); }, isIdle);
    commands().add(
        {"script.run", Tr::tr("&Run"), "play", {{"F5"}}, Menu::Kind, 10, {}, true}, [this] { start(false); }, isIdle);
    commands().add(
        {"script.stop", Tr::tr("&Stop"), "script-stop", {{"Shift+F5"}}, Menu::Kind, 10, {}, true},
        [this] { m_running->cancel(); }, std::not_fn(isIdle));
    commands().add({"script.complete", Tr::tr("C&omplete"), {}, {{"Ctrl+Space"}}, Menu::Edit, 40},
                   [this] { m_text->complete(); });
    commands().add({"script.comment", Tr::tr("Co&mment or Uncomment"), {}, {{"Ctrl+/"}}, Menu::Edit, 40},
                   [this] { m_text->toggleComment(); });
    commands().add(standardAction(StandardAction::Cut), [this] { m_text->cut(); });
    commands().add(standardAction(StandardAction::Copy), [this] { (m_log->hasFocus() ? m_log : m_text)->copy(); });
    commands().add(standardAction(StandardAction::Paste), [this] { m_text->paste(); });
    commands().add(standardAction(StandardAction::SelectAll), [this] { m_text->selectAll(); });
}

void ScriptEditor::showEvent(QShowEvent * /*event*/)
{
    rememberDataFolder(m_script.dataFolder());
    const auto list = [folder = m_script.dataFolder(), sprites = workspace().sprites()](Progress &) {
        return ScriptVocabulary::of(AssetLibrary(folder, sprites));
    };
    m_listing.start({}, list, [this](const ScriptVocabulary &words) {
        m_vocabulary = std::make_shared<ScriptVocabulary>(words);
        m_text->setVocabulary(words);
        check();
    });
    check();
}

void ScriptEditor::check()
{
    const auto find = [load = m_script.programLoader(), words = m_vocabulary](Progress &) {
        ScriptProgram program = load();
        for (const auto &[name, script] : program.scripts)
            append(program.diagnostics, likelySlips(script, *words));
        return program.diagnostics;
    };
    m_check.start({}, find, [this](const Diagnostics &found) {
        m_mistakes = found;
        Diagnostics own = found;
        std::erase_if(own, [this](const Diagnostic &each) { return each.file != m_script.scriptPath(); });
        m_text->showMistakes(own);
        emit problemsChanged();
        emit statusChanged();
    });
}

std::vector<Problem> ScriptEditor::problems()
{
    std::vector<Problem> listed;
    for (const Diagnostic &mistake : m_mistakes) {
        listed.push_back({mistake});
        if (mistake.file == m_script.scriptPath())
            listed.back().reveal = [this, mistake] { reveal(mistake); };
    }
    return listed;
}

void ScriptEditor::reveal(const Diagnostic &diagnostic)
{
    m_text->goToLine(diagnostic.line);
}

Editor::StatusLine ScriptEditor::statusLine() const
{
    const QTextCursor cursor = m_text->textCursor();
    const QString mistake = m_text->mistakeAtCursor();
    return {Tr::tr("Line %1, column %2").arg(cursor.blockNumber() + 1).arg(cursor.positionInBlock() + 1),
            mistake.isEmpty() ? Tr::tr("Preview shows what the script would do to the Workbench; Run does it")
                              : mistake};
}

void ScriptEditor::start(bool dryRun)
{
    const QString dataFolder = m_script.dataFolder();
    if (dataFolder.isEmpty()) {
        m_script.notices().show({"dataFolder", Notice::Tone::Warning,
                                 Tr::tr("Save the script in the Scripts folder of a User Data Folder first.")});
        return;
    }
    m_script.notices().close("dataFolder");
    if (!dryRun && !settleUnsavedTiles(workspace(), window(), {workbenchFolder(dataFolder)}))
        return;
    // A run makes the random choices that were just previewed.
    const quint64 fresh = QRandomGenerator::global()->generate64();
    const quint64 seed = dryRun ? fresh : m_previewedSeed.value_or(fresh);
    m_previewedSeed = dryRun ? std::optional(seed) : std::nullopt;
    const auto log = [pending = m_pendingLog](const QString &line) {
        const std::scoped_lock lock(pending->mutex);
        pending->lines << line;
    };
    const RunOptions options{
        .dryRun = dryRun, .seed = seed, .keepsTiles = true, .log = log, .sprites = workspace().sprites()};
    const auto run = [options, load = m_script.programLoader()](Progress &progress) {
        options.sprites->dropChanged();
        return runScripts(load(), options, progress);
    };
    m_log->clear();
    m_pendingLog->lines.clear();
    m_logTimer.start();
    m_running = workspace().jobs().start(
        this, (dryRun ? Tr::tr("Previewing %1") : Tr::tr("Running %1")).arg(m_script.title()), run,
        [this, dryRun](const RunReport &report) { finish(report, dryRun); },
        [this, dryRun] { finish({.diagnostics = {outOfMemoryError()}}, dryRun); });
}

void ScriptEditor::finish(const RunReport &report, bool dryRun)
{
    if (!m_running)
        return;
    const QString summary =
        runSummary(m_script.title(), report, dryRun, std::exchange(m_running, nullptr)->isCancelled());
    const Diagnostics diagnostics = oneMessageACause(report.diagnostics);
    for (const Diagnostic &diagnostic : diagnostics)
        m_pendingLog->lines << describe(diagnostic);
    m_pendingLog->lines << summary;
    flushLog();
    m_preview->showTiles(report.tiles, std::make_shared<AssetLibrary>(m_script.dataFolder(), workspace().sprites()));
    if (dryRun)
        emit dockWanted(Dock::Properties);
    workspace().report(summary, diagnostics);
}

void ScriptEditor::flushLog()
{
    // A whole pack's diff has tens of thousands of lines, which would freeze the window if added at once.
    constexpr qsizetype linesAtOnce = 1000;
    std::unique_lock lock(m_pendingLog->mutex);
    const QStringList lines = m_pendingLog->lines.mid(0, linesAtOnce);
    m_pendingLog->lines.remove(0, lines.size());
    lock.unlock();
    if (!lines.isEmpty())
        m_log->appendPlainText(lines.join('\n'));
    else if (!m_running)
        m_logTimer.stop();
}

} // namespace tw
