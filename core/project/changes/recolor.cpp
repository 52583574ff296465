#include "core/project/changes/recolor.h"

#include "core/base/files/paths.h"
#include "core/base/suggestion.h"
#include "core/base/text_file.h"
#include "core/base/tr.h"
#include "core/board/board_file.h"
#include "core/image/image_reader.h"
#include "core/legend/forms/legend_file.h"
#include "core/legend/forms/legend_json.h"
#include "core/level/file/level_file.h"
#include "core/level/meaning/census.h"
#include "core/project/changes/entry_cells.h"
#include "core/project/changes/find_uses.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace tw {
namespace {

/// One legend's part in a recolouring.
struct RecoloredEntry {
    MatcherPtr before;
    int entry = 0;
    Legend after;

    [[nodiscard]] const LegendEntry &old() const { return before->legend().entries[entry]; }
};

/// -1 if there is none.
int entryCalled(const Legend &legend, const QString &word)
{
    const std::optional<ColorKey> key = ColorKey::parse(word);
    if (const int byKey = key ? legend.indexOf(*key) : -1; byKey >= 0)
        return byKey;
    const auto isCalled = [&](const LegendEntry &entry) { return entry.name.compare(word, Qt::CaseInsensitive) == 0; };
    if (std::ranges::count_if(legend.entries, isCalled) != 1)
        return -1;
    return static_cast<int>(std::ranges::find_if(legend.entries, isCalled) - legend.entries.begin());
}

Result<RecoloredEntry> recoloredEntry(const MatcherPtr &matcher, int entry, const ColorKey &color)
{
    const Legend &legend = matcher->legend();
    const ColorKey old = legend.entries[entry].key;
    if (isReadOnlyLegend(legend.path))
        return fail(legend.path, Tr::tr("this kind of legend is never written to"),
                    Tr::tr("convert it with \"tilewright-cli legend -c FILE -t legend.json\""));
    if (old.isIndex() || old.isRange() || old.kind == ColorKey::Kind::Transparent)
        return fail(legend.path,
                    Tr::tr("the key \"%1\" is not one colour, so it cannot be recoloured").arg(old.toString()));
    if (old.wildcards != color.wildcards || (legend.entries[entry].flips && old.kind != color.kind))
        return fail(legend.path,
                    Tr::tr("\"%1\" would lose what the channels of \"%2\" hold").arg(color.toString(), old.toString()),
                    Tr::tr("give as many digits, with ?? in the same places"));
    if (const int taken = legend.indexOf(color); taken >= 0)
        return fail(legend.path,
                    Tr::tr("%1 is already the colour of \"%2\"").arg(color.toString(), legend.entries[taken].label()),
                    Tr::tr("choose another colour"));
    RecoloredEntry change{matcher, entry, legend};
    change.after.entries[entry].key = color;
    const auto follow = [&](std::optional<ColorKey> &key) { key = key == old ? color : key; };
    follow(change.after.empty);
    for (LegendEntry &each : change.after.entries)
        follow(each.under);
    for (ObjectType &type : change.after.types)
        follow(type.under);
    return change;
}

/// The legend's file with only the key changed, so that its layout stays and a diff shows one line. Where that would
/// not give the changed legend, as in UTF-16, it is written anew.
Result<QByteArray> recoloredLegendText(const RecoloredEntry &change)
{
    const Result<QByteArray> stored = readTextBytes(change.after.path);
    TW_TRY(stored);
    const QString before = QRegularExpression::escape(change.old().key.toString());
    const QString after = change.after.entries[change.entry].key.toString();
    const QRegularExpression key(QString(R"re("#?\K%1(?="\s*:)|"(?:empty|under)"\s*:\s*"#?\K%1(?="))re").arg(before),
                                 QRegularExpression::CaseInsensitiveOption);
    // Latin-1 keeps every byte.
    const QByteArray edited = QString::fromLatin1(*stored).replace(key, after).toLatin1();
    const QByteArray rewritten = legendJsonText(change.after);
    Diagnostics reportedByCheck;
    const Result<Legend> read = decodeLegend(edited, change.after.path, reportedByCheck);
    return read && legendJsonText(*read) == rewritten ? edited : rewritten;
}

/// Such a file is never written, so it may have neither colour in any layer.
Status checkLayeredImage(const QString &path, const RecoloredEntry &change)
{
    const Result<std::unique_ptr<ImageReader>> reader = openImage(path);
    TW_TRY(reader);
    const auto after = std::make_shared<const Matcher>(change.after);
    for (const ImagePart &part : (*reader)->parts()) {
        Diagnostics reportedByCheck;
        const Result<CellImage> image = readLayerImage({.imagePath = path, .part = part.name}, 1, reportedByCheck);
        TW_TRY(image);
        if (usesEntry({path, *image, change.before}, change.entry) || usesEntry({path, *image, after}, change.entry))
            return fail(path,
                        Tr::tr("the layer \"%1\" has one of the colours, and this kind of file is never written to")
                            .arg(part.name),
                        Tr::tr("import it first"));
    }
    return {};
}

/// Nothing for an image that does not change.
Result<std::optional<QByteArray>> recoloredImage(const QString &path, const RecoloredEntry &change)
{
    const ColorKey &color = change.after.entries[change.entry].key;
    Diagnostics reportedByCheck;
    // At one pixel a cell, so that all of a larger cell follows.
    Result<CellImage> image = readCellImage(path, 1, reportedByCheck);
    TW_TRY(image);
    const ImageInfo info = image->info;
    if (info.isLayered())
        return checkLayeredImage(path, change).map([] { return std::optional<QByteArray>(); });
    const Raster original = image->cells;
    Meanings before(change.before, info);
    Meanings after(std::make_shared<const Matcher>(change.after), info);
    const auto isOfEntry = [&](Meanings &meanings, Sample sample) {
        return std::ranges::binary_search(meanings.of(sample).entries, change.entry);
    };
    if (const std::optional<QPoint> taken = firstCellWhere(
            image->cells, [&](Sample sample) { return isOfEntry(after, sample) && !isOfEntry(before, sample); }))
        return fail(path,
                    Tr::tr("this image has the colour %1 already, at (%2, %3)")
                        .arg(color.toString())
                        .arg(taken->x())
                        .arg(taken->y()),
                    Tr::tr("choose another colour"));
    if (!usesEntry({path, *image, change.before}, change.entry))
        return std::nullopt;
    if (info.animated || (info.bitDepth == 16 && !info.isIndexed()))
        return fail(path, Tr::tr("saving this image would lose its further frames or its 16-bit colours"),
                    Tr::tr("save it as an ordinary PNG first"));

    const auto recolored = [&](Sample sample) {
        const QRgb was = info.colorOf(sample);
        const QRgb now = color.color(was);
        return change.old().flips ? (now & RGB_MASK) | (was & alphaChannel) : now;
    };
    if (info.isIndexed()) {
        for (Sample index = 0; index < info.palette.size(); ++index) {
            if (isOfEntry(before, index))
                image->info.palette[index] = recolored(index);
        }
        image->info.grey = info.grey && std::ranges::equal(info.palette, image->info.palette);
    } else {
        image->cells.edit(cellsUsingEntry({path, *image, change.before}, change.entry),
                          [&](const Span &, std::span<Sample> samples) {
                              std::ranges::transform(samples, samples.begin(), recolored);
                          });
    }
    // With patterns, a channel that one entry owns may be read by another.
    Meanings changed(std::make_shared<const Matcher>(change.after), image->info);
    std::optional<QRgb> misread;
    forEachSampleCount(original, [&](Sample sample, int) {
        const Sample now = info.isIndexed() || !isOfEntry(before, sample) ? sample : recolored(sample);
        if (before.of(sample).entries != changed.of(now).entries || before.of(sample).value != changed.of(now).value)
            misread = info.colorOf(sample);
    });
    if (misread)
        return fail(path,
                    Tr::tr("the cells of the colour %1 would come to mean something else").arg(colorText(*misread)),
                    Tr::tr("choose another colour"));
    return encodeCellImage(*image, info.format, path);
}

/// Each image of the levels, with the canonical paths of the legends that it is read with.
Result<std::map<QString, QSet<QString>>> legendsByImage(const std::vector<ListedLevel> &levels)
{
    std::map<QString, QSet<QString>> legends;
    QHash<QString, QString> spellings;
    for (const ListedLevel &listed : levels) {
        const Result<Level> level =
            isLevelFile(listed.path) ? readLevelFile(listed.path) : Level::ofImage({}, listed.path);
        TW_TRY(level);
        for (const LayerId id : level->cellLayers()) {
            const CellLayer &layer = *level->layer(id)->as<CellLayer>();
            QString &path = spellings[canonicalPath(layer.imagePath)];
            if (path.isEmpty())
                path = layer.imagePath;
            legends[path] << canonicalPath(layer.legendPath.isEmpty() ? listed.legendPath : layer.legendPath);
        }
    }
    return legends;
}

/// By the canonical path of the legend.
Result<std::map<QString, RecoloredEntry>> recoloredEntries(const Project &project, const QStringList &legends,
                                                           const QString &word, const ColorKey &color)
{
    std::map<QString, RecoloredEntry> changes;
    QStringList known;
    for (const QString &path : legends) {
        Diagnostics reportedByCheck;
        const Result<MatcherPtr> matcher = LevelLoader().matcher(path, reportedByCheck);
        TW_TRY(matcher);
        for (const LegendEntry &each : (*matcher)->legend().entries)
            known << each.key.toString() << each.name;
        if (const int entry = entryCalled((*matcher)->legend(), word); entry >= 0) {
            const Result<RecoloredEntry> change = recoloredEntry(*matcher, entry, color);
            TW_TRY(change);
            changes.emplace(canonicalPath(path), *change);
        }
    }
    if (changes.empty())
        return fail(legends.value(0, project.path),
                    Tr::tr("no legend has one entry with the key or name \"%1\"").arg(word), didYouMean(word, known));
    return changes;
}

} // namespace

Result<std::vector<FileContent>> recoloredFiles(const Project &project, const QString &entry, const ColorKey &color,
                                                Diagnostics &warnings, Progress &progress)
{
    const ProjectContents contents = listProject(project);
    const Result<std::map<QString, RecoloredEntry>> changes = recoloredEntries(project, contents.legends, entry, color);
    TW_TRY(changes);
    const Result<std::map<QString, QSet<QString>>> images = legendsByImage(contents.levels);
    TW_TRY(images);

    std::vector<FileContent> files;
    progress.addSteps(std::ssize(*images));
    for (const auto &[path, legends] : *images) {
        TW_TRY(progress.check());
        progress.advance();
        const auto change = std::ranges::find_if(
            *changes, [&legends = legends](const auto &each) { return legends.contains(each.first); });
        if (change == changes->end())
            continue;
        const Result<std::optional<QByteArray>> bytes = recoloredImage(path, change->second);
        TW_TRY(bytes);
        if (!*bytes)
            continue;
        if (!std::ranges::all_of(legends, [&](const QString &legend) { return changes->contains(legend); }))
            return fail(path, Tr::tr("this image is also read with a legend that does not have the entry"),
                        Tr::tr("give each level an image of its own"));
        files.push_back({path, **bytes});
    }
    for (const auto &[legend, change] : *changes) {
        const Result<QByteArray> text = recoloredLegendText(change);
        TW_TRY(text);
        files.push_back({change.after.path, *text});
        Project boards{.path = project.path};
        for (const QString &path : contents.boards) {
            if (const Result<Board> board = readBoard(path, warnings); board && canonicalPath(board->legend) == legend)
                boards.boards << project.stored(path);
        }
        for (const FileUses &board : findUses(boards, change.old().key.toString(), warnings, progress))
            warnings.push_back(warning(board.path, Tr::tr("this board's markers keep the old colour"),
                                       Tr::tr("give its squares the new one in the editor")));
    }
    return files;
}

} // namespace tw
