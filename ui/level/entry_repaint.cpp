#include "ui/level/entry_repaint.h"

#include "core/base/paths.h"
#include "core/base/tr.h"
#include "core/level/cells/cell_samples.h"
#include "core/level/cells/raster_operations.h"
#include "core/project/level_batch.h"
#include "ui/common/dialogs.h"
#include "ui/document/workspace.h"
#include "ui/level/document/legend_choice.h"

#include <QFileInfo>
#include <QLocale>

namespace tw {
namespace {

SampleTest usesEntry(Meanings &meanings, int entry)
{
    return [&meanings, entry](Sample sample) { return std::ranges::binary_search(meanings.of(sample).entries, entry); };
}

CellSet cellsUsing(const MatchedCells &loaded, int entry)
{
    Meanings meanings(loaded.matcher, loaded.image.info);
    return cellsWhere(loaded.image.cells, loaded.image.cells.rect(), usesEntry(meanings, entry));
}

bool levelUsesEntry(const MatchedCells &loaded, int entry)
{
    Meanings meanings(loaded.matcher, loaded.image.info);
    return loaded.image.cells.holds(usesEntry(meanings, entry));
}

/// The other levels in tabs that share the legend and use the entry.
std::vector<std::shared_ptr<LevelDocument>> openUsers(const LevelDocument &document, int entry)
{
    std::vector<std::shared_ptr<LevelDocument>> users;
    for (const std::shared_ptr<Document> &open : document.workspace().documents()) {
        auto level = std::dynamic_pointer_cast<LevelDocument>(open);
        if (level && level.get() != &document && level->legendDocument() == document.legendDocument() &&
            levelUsesEntry(level->matchedCells(), entry))
            users.push_back(std::move(level));
    }
    return users;
}

/// The same for the images beside the level that are not open. None if the search is cancelled.
std::optional<QStringList> usersOnDisk(const LevelDocument &document, int entry)
{
    if (document.isUntitled() || document.legendDocument()->isUntitled())
        return QStringList();
    const Legend &legend = document.legend();
    QStringList art;
    for (const LegendEntry &each : legend.entries)
        art << canonicalPath(legend.artPath(each));
    QStringList images = listLevelImages(QFileInfo(document.path()).path());
    images.removeIf([&](const QString &image) {
        return document.workspace().find(image) || art.contains(canonicalPath(image)) ||
               canonicalPath(legendPathFor(image)) != document.legendDocument()->path();
    });
    const std::shared_ptr<const Matcher> matcher = document.analysis().matcher;
    return document.workspace().jobs().wait(Tr::tr("Looking through the folder's levels"), [&](Progress &progress) {
        progress.addSteps(images.size());
        images.removeIf([&](const QString &image) {
            Diagnostics ignored;
            const Result<CellImage> level =
                progress.check().and_then([&] { return readCellImage(image, legend.scale, ignored); });
            progress.advance();
            return !level || !levelUsesEntry({image, *level, matcher}, entry);
        });
        return progress.isCancelled() ? std::nullopt : std::optional(images);
    });
}

/// Returns the index of the answer, where 0 repaints everything and the last repaints nothing, or -1.
int askAboutRepainting(QWidget *parent, const KeyChange &change, bool usedHere, QStringList others)
{
    constexpr int mostNamed = 12;
    const QString question =
        change.newKey ? Tr::tr("Repaint the cells of %1 in its new colour?") : Tr::tr("Erase the cells of %1 too?");
    QString explanation = change.newKey ? Tr::tr("Cells that keep the old colour no longer match the entry.")
                                        : Tr::tr("Cells that are left will have a colour without an entry.");
    QStringList answers{change.newKey ? Tr::tr("Repaint") : Tr::tr("Erase")};
    if (!others.isEmpty()) {
        if (const int more = static_cast<int>(others.size()) - mostNamed; more > 0)
            others = others.first(mostNamed) << Tr::tr("%n more level(s)", nullptr, more);
        explanation += "\n\n" + Tr::tr("It is also used in %1. Levels that change open in tabs, ready to save.")
                                    .arg(QLocale().createSeparatedList(others));
        answers = {Tr::tr("In All Levels")};
        if (usedHere)
            answers << Tr::tr("In This Level");
    }
    answers << Tr::tr("Leave the Cells");
    return ask(parent, question.arg(change.entry.label()), explanation, answers);
}

/// The cells of the entry as it was, in the colour that the change calls for.
CellImage repaintedFor(const MatchedCells &before, const KeyChange &change)
{
    CellImage level = before.image;
    const ColorKey key = change.newKey.value_or(change.after.emptyKey());
    const CellSet cells = cellsUsing(before, before.legend().indexOf(change.entry.key));
    level.cells.edit(cells, [&](const Span &, std::span<Sample> samples) {
        std::optional<std::pair<Sample, Sample>> last;
        for (Sample &sample : samples) {
            // A pattern keeps each cell's own numbers.
            if (!last || last->first != sample)
                last = {sample,
                        sampleForKey(level.info, change.after, key, level.info.colorOf(sample)).value_or(sample)};
            sample = last->second;
        }
    });
    return level;
}

void repaintFor(LevelDocument &document, const KeyChange &change)
{
    const auto work = [&] { return repaintedFor(document.matchedCells(), change); };
    document.edit(change.text, document.workspace().jobs().wait(change.text, work));
}

/// Takes a step in another level's history back and forth along with this one, for as long as it is the latest there.
class LinkedStep : public QUndoCommand {
public:
    /// `other` has just taken the step.
    LinkedStep(Document &owner, const std::shared_ptr<Document> &other)
        : QUndoCommand(other->undoStack().undoText()),
          m_owner(owner),
          m_other(other),
          m_title(other->title()),
          m_position(other->undoStack().index() - 1)
    {
    }

    void undo() override { moveTo(m_position, m_position + 1); }
    void redo() override { moveTo(m_position + 1, m_position); }

private:
    void moveTo(int wanted, int expected)
    {
        const std::shared_ptr<Document> other = m_other.lock();
        QUndoStack *history = other ? &other->undoStack() : nullptr;
        if (history != nullptr && history->text(m_position) == text() &&
            (history->index() == expected || history->index() == wanted)) {
            history->setIndex(wanted);
            return;
        }
        m_owner.notices().show(
            {"linked " + m_title, Notice::Tone::Warning,
             Tr::tr("%1 was edited or closed since, so its cells stay as they are. Check it for unknown colours.")
                 .arg(m_title)});
    }

    Document &m_owner;
    std::weak_ptr<Document> m_other;
    QString m_title;
    int m_position;
};

} // namespace

CellSet cellsOfEntry(const LevelDocument &document, int entry)
{
    return document.workspace().jobs().wait(Tr::tr("Finding the cells"),
                                            [&] { return cellsUsing(document.matchedCells(), entry); });
}

void repaintCells(LevelDocument &document, const QString &text, const CellSet &cells, const ColorKey &key, QRgb fill)
{
    CellImage level = document.level();
    if (const std::optional<Sample> sample = sampleForKey(level.info, document.legend(), key, fill)) {
        document.workspace().jobs().wait(text, [&] { level.cells.paint(cells, *sample); });
        document.edit(text, level);
    }
}

void changeKeyAndRepaint(QWidget *parent, LevelDocument &document, const KeyChange &change)
{
    Workspace &workspace = document.workspace();
    const int entry = document.legend().indexOf(change.entry.key);
    const bool usedHere = levelUsesEntry(document.matchedCells(), entry);
    std::vector<std::shared_ptr<LevelDocument>> others = openUsers(document, entry);
    const std::optional<QStringList> files = usersOnDisk(document, entry);
    if (!files)
        return;
    QStringList names;
    for (const std::shared_ptr<LevelDocument> &other : others)
        names << other->title();
    for (const QString &file : *files)
        names << QFileInfo(file).fileName();
    const int answer = usedHere || !names.isEmpty() ? askAboutRepainting(parent, change, usedHere, names) : 0;
    if (answer < 0)
        return;

    std::vector<std::unique_ptr<LinkedStep>> linked;
    if (answer == 0 && !names.isEmpty()) {
        const std::shared_ptr<Document> active = workspace.activeDocument();
        for (const QString &file : *files)
            others.push_back(std::dynamic_pointer_cast<LevelDocument>(workspace.showFile(file, LevelDocument::kindId)));
        std::erase(others, nullptr);
        for (const std::shared_ptr<LevelDocument> &other : others) {
            const int steps = other->undoStack().index();
            repaintFor(*other, change);
            if (other->undoStack().index() > steps)
                linked.push_back(std::make_unique<LinkedStep>(document, other));
        }
        workspace.show(active);
    }
    document.undoStack().beginMacro(change.text);
    if (usedHere && (answer == 0 || (answer == 1 && !names.isEmpty())))
        repaintFor(document, change);
    document.legendDocument()->edit(document, change.text, change.after);
    for (std::unique_ptr<LinkedStep> &step : linked)
        document.undoStack().push(step.release());
    document.undoStack().endMacro();
}

} // namespace tw
