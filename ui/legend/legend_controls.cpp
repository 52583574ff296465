#include "ui/legend/legend_controls.h"

#include "core/base/tr.h"
#include "core/legend/unused_keys.h"
#include "ui/shell/editor.h"

namespace tw {
namespace {

constexpr int numberKeys = 9;

QString chooseCommandId(int index)
{
    return QString("legend.choose%1").arg(index + 1);
}

} // namespace

LegendControls::LegendControls(Editor &editor, LegendHost &host) : m_editor(editor), m_host(host)
{
    addCommands();
    announceChange();
}

void LegendControls::addCommands()
{
    ActionSet &commands = m_editor.commands();
    constexpr int section = 66;
    const auto addBlank = [this] {
        addUnderNewKey(Tr::tr("Add Entry"), {.value = Json(legend().nextValue())},
                       static_cast<int>(legend().entries.size()));
    };
    const auto duplicate = [this] {
        LegendEntry copy = *chosen();
        copy.name = Tr::tr("%1 copy").arg(copy.label());
        copy.comments = {};
        addUnderNewKey(Tr::tr("Duplicate Entry"), copy, m_chosen + 1);
    };
    m_listActions << commands.add({"legend.add", Tr::tr("&Add Entry"), "add", {{"Ins"}}, Menu::Kind, section}, addBlank,
                                  [this] { return m_document != nullptr; });
    m_listActions << commands.add({"legend.duplicate", Tr::tr("Duplicate Entry"), "duplicate", {}, Menu::Kind, section},
                                  duplicate, [this] { return chosen() != nullptr; });
    m_listActions << commands.add(
        {"legend.remove", Tr::tr("Re&move Entry"), "remove", {}, Menu::Kind, section}, [this] { removeChosen(); },
        [this] { return chosen() != nullptr; });
    m_listActions << commands.add(
        {"legend.up", Tr::tr("Move Entry Up"), "up", {{"Alt+Up"}}, Menu::Kind, section},
        [this] { moveEntry(m_chosen, m_chosen - 1); }, [this] { return m_chosen > 0; });
    m_listActions << commands.add(
        {"legend.down", Tr::tr("Move Entry Down"), "down", {{"Alt+Down"}}, Menu::Kind, section},
        [this] { moveEntry(m_chosen, m_chosen + 1); },
        [this] { return m_chosen >= 0 && m_chosen + 1 < std::ssize(legend().entries); });
    for (int index = 0; index < numberKeys; ++index)
        commands.add(
            {chooseCommandId(index),
             Tr::tr("Choose Entry %1").arg(index + 1),
             {},
             {QKeySequence(Qt::Key_1 + index)},
             Menu::Tools,
             80,
             Tr::tr("Legend Entry")},
            [this, index] { choose(index); }, [this, index] { return index < std::ssize(legend().entries); });
}

void LegendControls::setDocument(const std::shared_ptr<LegendDocument> &document)
{
    if (document == m_document)
        return;
    if (m_document)
        m_document->disconnect(this);
    m_document = document;
    if (m_document)
        connect(m_document.get(), &Document::changed, this, &LegendControls::followLegend);
    followLegend();
}

const Legend &LegendControls::legend() const
{
    static const Legend none;
    return m_document ? m_document->legend() : none;
}

const LegendEntry *LegendControls::chosen() const
{
    return m_chosen >= 0 && m_chosen < std::ssize(legend().entries) ? &legend().entries[m_chosen] : nullptr;
}

void LegendControls::choose(int index)
{
    if (index < 0 || index >= std::ssize(legend().entries))
        return;
    m_chosen = index;
    announceChange();
    emit entryChosen();
}

/// The choice stays with its entry when that moves, and in its place when the entry goes.
void LegendControls::followLegend()
{
    const int moved = m_chosenKey ? legend().indexOf(*m_chosenKey) : -1;
    m_chosen = moved >= 0 ? moved : std::min(std::max(m_chosen, 0), static_cast<int>(legend().entries.size()) - 1);
    announceChange();
}

void LegendControls::announceChange()
{
    m_chosenKey = chosen() != nullptr ? std::optional(chosen()->key) : std::nullopt;
    emit changed();
}

void LegendControls::setPatternFill(QRgb fill)
{
    m_patternFill = fill;
    emit changed();
}

void LegendControls::setRangePlace(int place)
{
    m_rangePlace = place;
    emit changed();
}

ColorKey LegendControls::keyToPaint() const
{
    const ColorKey &key = chosen()->key;
    return key.isRange() ? keyWithVariable(key, Variable::Place, m_rangePlace, m_patternFill) : key;
}

QRgb LegendControls::colorOf(const LegendEntry &entry) const
{
    if (!entry.key.isIndex())
        return entry.key.color(m_patternFill);
    return m_host.indexColor(static_cast<int>(entry.key.bits));
}

void LegendControls::setCounts(const std::vector<qint64> &counts)
{
    if (counts != m_counts) {
        m_counts = counts;
        emit countsChanged();
    }
}

void LegendControls::edit(const QString &text, const std::function<void(Legend &)> &change, const QString &mergeKey)
{
    if (!m_document)
        return;
    Legend after = legend();
    change(after);
    m_host.completeEdit(after);
    m_document->edit(*m_editor.document(), text, after, mergeKey);
}

void LegendControls::editChosen(const QString &text, const std::function<void(LegendEntry &)> &change,
                                const QString &mergeKey)
{
    if (chosen() != nullptr)
        edit(text, [&](Legend &after) { change(after.entries[m_chosen]); }, mergeKey);
}

void LegendControls::addEntry(const ColorKey &key)
{
    if (legend().indexOf(key) < 0)
        edit(Tr::tr("Add Entry"),
             [&](Legend &after) { after.entries.push_back({.key = key, .value = Json(after.nextValue())}); });
    choose(legend().indexOf(key));
}

void LegendControls::addUnderNewKey(const QString &text, LegendEntry entry, int position)
{
    entry.key = unusedKey(legend());
    edit(text, [&](Legend &after) { after.entries.insert(after.entries.begin() + position, entry); });
    choose(legend().indexOf(entry.key));
    emit entryAdded();
}

void LegendControls::moveEntry(int from, int to)
{
    const auto count = std::ssize(legend().entries);
    if (std::min(from, to) < 0 || std::max(from, to) >= count)
        return;
    edit(Tr::tr("Move Entry"), [&](Legend &after) {
        const LegendEntry entry = after.entries[from];
        after.entries.erase(after.entries.begin() + from);
        after.entries.insert(after.entries.begin() + to, entry);
    });
}

QString LegendControls::rekeyChosen(const ColorKey &key)
{
    if (chosen() == nullptr || key == chosen()->key)
        return {};
    if (const int other = legend().indexOf(key); other >= 0)
        return Tr::tr("%1 already has this colour").arg(legend().entries[other].label());
    KeyChange change{Tr::tr("Recolour %1").arg(chosen()->label()), legend(), *chosen(), key};
    change.after.entries[m_chosen].key = key;
    if (change.after.empty == change.entry.key)
        change.after.empty = key;
    m_host.changeKey(change);
    return {};
}

void LegendControls::removeChosen()
{
    KeyChange change{Tr::tr("Remove %1").arg(chosen()->label()), legend(), *chosen()};
    change.after.entries.erase(change.after.entries.begin() + m_chosen);
    if (change.after.empty == change.entry.key)
        change.after.empty.reset();
    m_host.changeKey(change);
}

} // namespace tw
