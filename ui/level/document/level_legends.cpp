#include "ui/level/document/level_legends.h"

#include "core/base/files/file_io.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/legend/forms/legend_file.h"
#include "core/legend/forms/legend_json.h"
#include "ui/document/property_command.h"
#include "ui/document/workspace.h"
#include "ui/level/document/legend_choice.h"

#include "core/level/file/level_file.h"
#include "core/project/level_loader.h"
#include <QFileInfo>

namespace tw {

LevelLegends::LevelLegends(Document &owner, const std::shared_ptr<LegendDocument> &legend)
    : m_owner(owner), m_ofLevel(bind(legend)), m_extending(owner.workspace().jobs())
{
    connect(m_ofLevel.get(), &LegendBinding::fileChanged, this, &LevelLegends::remember);
}

std::unique_ptr<LegendBinding> LevelLegends::bind(const std::shared_ptr<LegendDocument> &legend)
{
    auto binding = std::make_unique<LegendBinding>(m_owner, legend);
    connect(binding.get(), &LegendBinding::changed, this, &LevelLegends::changed);
    connect(binding.get(), &LegendBinding::artLoaded, this, &LevelLegends::artLoaded);
    connect(binding.get(), &LegendBinding::fileChanged, this, &LevelLegends::fileChanged);
    return binding;
}

LegendBinding &LevelLegends::of(const LevelLayer &layer) const
{
    const auto *cells = layer.as<CellLayer>();
    const auto own = cells != nullptr ? m_ofLayers.find(cells->legendPath) : m_ofLayers.end();
    return own != m_ofLayers.end() ? *own->second : *m_ofLevel;
}

std::vector<LegendBinding *> LevelLegends::usedBy(const Level &level) const
{
    std::vector<LegendBinding *> used{m_ofLevel.get()};
    for (const LevelLayer &layer : level.layers) {
        if (std::ranges::count(used, &of(layer)) == 0)
            used.push_back(&of(layer));
    }
    return used;
}

LoadedLevel LevelLegends::loaded(const Level &level) const
{
    LoadedLevel loaded{m_owner.path(), level, m_ofLevel->matcher()};
    for (const LevelLayer &layer : level.layers) {
        if (&of(layer) != m_ofLevel.get())
            loaded.ownLegends[layer.as<CellLayer>()->legendPath] = of(layer).matcher();
    }
    return loaded;
}

void LevelLegends::extendProposalFor(const Level &level)
{
    if (!m_ofLevel->document()->isUntitled())
        return;
    const std::shared_ptr<const Matcher> start = m_ofLevel->matcher();
    const auto extend = [level, start](Progress &) {
        Legend legend = start->legend();
        for (const LayerId id : level.cellLayers()) {
            if (level.layer(id)->as<CellLayer>()->legendPath.isEmpty())
                legend = withColorsOf(level.image(id), legend);
        }
        return legend;
    };
    m_extending.start({}, extend, [this, level, start](Legend extended) {
        if (m_ofLevel->matcher() != start || !m_ofLevel->document()->isUntitled())
            extendProposalFor(level);
        else if (extended.entries.size() != start->legend().entries.size())
            m_ofLevel->document()->extendProposal(std::move(extended));
    });
}

Status LevelLegends::openThoseOf(const Level &level)
{
    for (const LevelLayer &layer : level.layers) {
        const auto *cells = layer.as<CellLayer>();
        if (cells == nullptr || cells->legendPath.isEmpty() || m_ofLayers.contains(cells->legendPath))
            continue;
        const Result<std::shared_ptr<LegendDocument>> legend =
            LegendDocument::open(m_owner.workspace(), cells->legendPath);
        TW_TRY(legend);
        m_ofLayers[cells->legendPath] = bind(*legend);
    }
    return {};
}

void LevelLegends::use(const std::shared_ptr<LegendDocument> &legend)
{
    pushEdit(m_owner.undoStack(), Tr::tr("Use %1").arg(legend->title()), m_ofLevel->document(), legend,
             [this](const std::shared_ptr<LegendDocument> &chosen) {
                 m_owner.notices().close("legend");
                 m_ofLevel->bind(chosen);
             });
}

std::vector<std::shared_ptr<Document>> LevelLegends::companions(const Level &level) const
{
    std::vector<std::shared_ptr<Document>> documents;
    const auto add = [&documents](const std::shared_ptr<Document> &legend) {
        if (std::ranges::count(documents, legend) == 0)
            documents.push_back(legend);
    };
    for (const LegendBinding *binding : usedBy(level))
        add(binding->document());
    // Edits made for a layer that has gone are still this level's to save or discard.
    for (const auto &[path, binding] : m_ofLayers) {
        if (binding->document()->isModified())
            add(binding->document());
    }
    return documents;
}

QStringList LevelLegends::dependencies(const Level &level) const
{
    QStringList paths;
    for (const LegendBinding *binding : usedBy(level))
        paths << binding->art().dependencies();
    if (m_ofLevel->document()->isUntitled() && !m_owner.isUntitled()) {
        for (const QString &candidate : legendCandidates(m_owner.path()))
            paths << canonicalPath(candidate);
    }
    return paths;
}

void LevelLegends::dependenciesChanged(const Level &level)
{
    for (LegendBinding *binding : usedBy(level))
        binding->art().reload();
    // A legend that appears, or is repaired, replaces a proposal that nobody has edited.
    const LegendDocument &legend = *m_ofLevel->document();
    if (!legend.isUntitled() || legend.isModified() || legendPathFor(m_owner.path()).isEmpty())
        return;
    if (const auto found = LegendDocument::open(m_owner.workspace(), legendPathFor(m_owner.path())))
        m_ofLevel->bind(*found);
}

void LevelLegends::imageWasSaved(bool moved)
{
    remember();
    if (moved)
        tellOfDistantLegend();
}

void LevelLegends::remember()
{
    if (m_owner.isUntitled() || m_ofLevel->document()->isUntitled())
        return;
    m_owner.notices().close("legend");
    // A level file says so itself.
    if (!isLevelFile(m_owner.path()))
        rememberLegendPath(m_owner.path(), m_ofLevel->document()->path());
}

void LevelLegends::tellOfDistantLegend()
{
    const QString path = m_owner.path();
    const LegendDocument &legend = *m_ofLevel->document();
    m_owner.notices().close("distant legend");
    if (legend.isUntitled() || canonicalPath(findLevelLegend(path).value_or(QString())) == legend.path())
        return;
    Notice notice{"distant legend", Notice::Tone::Information,
                  Tr::tr("This level still uses %1, which the command line finds only with -c.")
                      .arg(relativeTo(path, legend.path()))};
    const QString beside = legendCandidates(path).first();
    const auto copyHere = [this, beside] {
        const Status written = QFileInfo::exists(beside)
                                   ? Status()
                                   : writeFile(beside, legendJsonText(m_ofLevel->legend().movedTo(beside)));
        if (const auto copy = written.and_then([&] { return LegendDocument::open(m_owner.workspace(), beside); }))
            use(*copy);
        else
            m_owner.notices().show(Notice::of("distant legend", copy.error()));
    };
    notice.offers.push_back(
        {QFileInfo::exists(beside) ? Tr::tr("Use This Folder's Legend") : Tr::tr("Copy the Legend Here"), copyHere});
    m_owner.notices().show(notice);
}

} // namespace tw
