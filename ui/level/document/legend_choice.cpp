#include "ui/level/document/legend_choice.h"

#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/legend/forms/legend_file.h"
#include "core/legend/proposal.h"
#include "core/level/meaning/census.h"
#include "ui/common/settings.h"
#include "ui/document/workspace.h"

#include "core/project/level_loader.h"
#include <QFileInfo>

namespace tw {
namespace {

constexpr qsizetype mostLevelColors = 1024;
constexpr qsizetype colorsTakenFromPhoto = 32;
constexpr qsizetype mostCountedColors = 500'000;

std::shared_ptr<LegendDocument> proposalFor(Workspace &workspace, const QString &imagePath)
{
    Legend blank;
    blank.path = imagePath.isEmpty() ? QString() : legendCandidates(imagePath).first();
    for (const std::shared_ptr<Document> &document : workspace.documents()) {
        auto legend = std::dynamic_pointer_cast<LegendDocument>(document);
        if (legend && legend->isUntitled() && !blank.path.isEmpty() && legend->legend().path == blank.path)
            return legend;
    }
    return LegendDocument::untitled(workspace, blank);
}

} // namespace

QString legendPathFor(const QString &imagePath)
{
    const QString remembered = fileSetting(imagePath, "legend").toString();
    return QFileInfo(remembered).isFile() ? remembered : findLevelLegend(imagePath).value_or(QString());
}

void rememberLegendPath(const QString &imagePath, const QString &legendPath)
{
    // A config.php in the working folder is not found from another.
    const QString found = findLevelLegend(imagePath).value_or(QString());
    const bool isFound = canonicalPath(legendCandidates(imagePath).first()) == legendPath ||
                         (canonicalPath(found) == legendPath && found != "config.php");
    const QVariant wanted = isFound ? QVariant() : QVariant(legendPath);
    if (fileSetting(imagePath, "legend") != wanted)
        setFileSetting(imagePath, "legend", wanted);
}

Legend withColorsOf(const CellImage &level, const Legend &legend, qsizetype *lacking)
{
    LegendProposal proposal(legend);
    forEachSampleCount(level.cells, [&](Sample sample, int cells) {
        if (proposal.newColorCount() < mostCountedColors)
            proposal.add(level.info, sample, cells);
    });
    if (level.info.isDeepGrey() && legend.entries.empty() && proposal.newColorCount() > mostLevelColors) {
        // A height map, or one of ids: a single range keeps them all apart.
        Legend ranged = legend;
        ranged.entries.push_back({.key = *ColorKey::parse(u"0-65535"), .value = Json("$i")});
        if (lacking != nullptr)
            *lacking = 1;
        return ranged;
    }
    if (lacking != nullptr)
        *lacking = proposal.newColorCount();
    return proposal.legend(proposal.newColorCount() > mostLevelColors ? colorsTakenFromPhoto : mostLevelColors);
}

qsizetype extendProposedLegend(LegendDocument &legend, const CellImage &level)
{
    qsizetype lacking = 0;
    const std::shared_ptr<const Matcher> start = legend.matcher();
    Legend extended = legend.workspace().jobs().wait(Tr::tr("Counting colours"),
                                                     [&] { return withColorsOf(level, start->legend(), &lacking); });
    if (lacking > 0)
        legend.extendProposal(std::move(extended));
    return lacking;
}

ChosenLegend chooseLegend(Workspace &workspace, const QString &imagePath, const QString &legendPath,
                          const CellImage &level)
{
    Notice notice{"legend", Notice::Tone::Information,
                  Tr::tr("This image has no legend, so one was proposed from its colours. Name the entries; Save and "
                         "Export write it as legend.json.")};
    if (!legendPath.isEmpty()) {
        const Result<std::shared_ptr<LegendDocument>> opened = LegendDocument::open(workspace, legendPath);
        if (opened)
            return {*opened};
        notice.tone = Notice::Tone::Error;
        notice.text =
            Tr::tr("A proposed legend stands in for one that cannot be read. %1").arg(describe(opened.error()));
    }
    const std::shared_ptr<LegendDocument> proposal = proposalFor(workspace, imagePath);
    if (extendProposedLegend(*proposal, level) > mostLevelColors && legendPath.isEmpty()) {
        notice.tone = Notice::Tone::Warning;
        notice.text = Tr::tr("This image has over %1 colours, like a photograph or a smoothed drawing, so the proposed "
                             "legend has only the commonest %2. A level needs one flat colour for each kind of cell: "
                             "reduce the colours, or raise the legend's tolerance.")
                          .arg(mostLevelColors)
                          .arg(colorsTakenFromPhoto);
    }
    return {proposal, notice};
}

} // namespace tw
