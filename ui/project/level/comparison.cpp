#include "ui/project/level/comparison.h"

#include "core/base/tr.h"
#include "core/level/file/level_file.h"
#include "core/level/file/load_level.h"
#include "ui/common/dialogs.h"
#include "ui/level/level_editor.h"
#include "ui/level/view/cell_painting.h"
#include "ui/level/view/stack_painting.h"

#include <QFileInfo>
#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <climits>

namespace tw {
namespace {

constexpr QRgb differingColor = 0xFFFF2D95;
constexpr QRgb addedColor = 0xFF1FB455;
constexpr size_t mostListedDifferences = 200;

QString objectDifferenceText(const LevelDifference::Object &pair, const QString &otherName)
{
    const LevelObject &object = pair.own ? *pair.own : *pair.other;
    const QString name = QString("%1 %2").arg(object.type, QString::number(object.id));
    if (!pair.own || !pair.other)
        return (pair.own ? Tr::tr("%1 is not in %2") : Tr::tr("%1 is only in %2")).arg(name, otherName);
    QStringList parts;
    if (pair.own->box != pair.other->box || pair.own->rotation != pair.other->rotation ||
        pair.own->points != pair.other->points || pair.own->shape != pair.other->shape)
        parts << Tr::tr("place or shape");
    if (pair.own->type != pair.other->type)
        parts << Tr::tr("type");
    if (pair.own->look != pair.other->look)
        parts << Tr::tr("art");
    Json fields = pair.own->fields;
    fields.update(pair.other->fields);
    for (const auto &field : fields.items()) {
        if (pair.own->fields.value(field.key(), Json()) != pair.other->fields.value(field.key(), Json()))
            parts << QString::fromStdString(field.key());
    }
    return Tr::tr("%1 differs in: %2").arg(name, parts.join(", "));
}

} // namespace

Comparison::Comparison(LevelEditor &editor) : m_editor(editor), m_job(editor.workspace().jobs())
{
    editor.commands().add({"level.compare", Tr::tr("Compare With…"), "before-after", {}, Menu::Kind, 80},
                          [this] { chooseFile(); });
    editor.commands().add(
        {"level.stopComparing", Tr::tr("Stop Comparing"), {}, {}, Menu::Kind, 80}, [this] { stop(); },
        [this] { return m_other.has_value(); });
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, &Comparison::compare);
    connect(&editor.level(), &Document::changed, this, [this] {
        if (m_other)
            m_pause.start();
    });
}

void Comparison::chooseFile()
{
    LevelDocument &document = m_editor.level();
    QStringList patterns;
    for (const QString &ending : m_editor.workspace().kind(document.kind())->endings)
        patterns << '*' + ending;
    const QString path =
        askOpenPath(m_editor.window(), Tr::tr("Compare With"), {fileFilter(Tr::tr("Levels"), patterns)},
                    document.isUntitled() ? QString() : QFileInfo(document.path()).path());
    if (path.isEmpty())
        return;
    const LoadedLevel own = document.loaded();
    Result<LoadedLevel> other =
        m_editor.workspace().jobs().wait(Tr::tr("Reading %1").arg(QFileInfo(path).fileName()), [&](Progress &progress) {
            // An older copy is often kept far from its legend.
            LevelSources sources{.progress = &progress};
            sources.findLegend = [](const QString &) -> Result<QString> { return QString(); };
            sources.legend = [&own](const QString &legend) -> Result<MatcherPtr> {
                const auto known = own.ownLegends.find(legend);
                return known != own.ownLegends.end() ? known->second : own.matcher;
            };
            Diagnostics ignored;
            return loadLevel(path, sources, ignored);
        });
    if (!other) {
        document.notices().show(Notice::of("comparison", other.error()));
        return;
    }
    m_other = std::move(*other);
    m_difference = {};
    compare();
}

void Comparison::stop()
{
    m_other.reset();
    m_job.cancel();
    m_pause.stop();
    showDifference({});
}

void Comparison::compare()
{
    m_job.start(
        {},
        [own = m_editor.level().loaded().level, other = m_other->level](Progress &) {
            return compareLevels(own, other);
        },
        [this](LevelDifference difference) { showDifference(std::move(difference)); });
}

void Comparison::showDifference(LevelDifference difference)
{
    m_difference = std::move(difference);
    NoticeList &notices = m_editor.level().notices();
    if (m_other) {
        const auto stopIfOpen = [self = QPointer(this)] {
            if (self)
                self->stop();
        };
        notices.show({"comparison", Notice::Tone::Information, summary(), {{Tr::tr("Stop Comparing"), stopIfOpen}}});
    } else {
        notices.close("comparison");
    }
    m_editor.canvas().repaintAll();
    emit m_editor.problemsChanged();
}

QString Comparison::otherName() const
{
    return QFileInfo(m_other->path).fileName();
}

QString Comparison::summary() const
{
    QStringList parts;
    if (const qint64 cells = m_difference.cellCount(); cells > 0)
        parts << Tr::tr("%n cell(s)", nullptr, static_cast<int>(std::min<qint64>(cells, INT_MAX)));
    if (!m_difference.objects.empty())
        parts << Tr::tr("%n object(s)", nullptr, static_cast<int>(m_difference.objects.size()));
    if (const qsizetype layers = m_difference.ownLayers.size() + m_difference.otherLayers.size(); layers > 0)
        parts << Tr::tr("%n layer(s)", nullptr, static_cast<int>(layers));
    if (m_difference.hasOtherProperties)
        parts << Tr::tr("its properties");
    if (parts.isEmpty())
        return Tr::tr("This level has the same cells and objects as %1.").arg(otherName());
    return Tr::tr("This level differs from %1 in %2. Problems lists the differences.")
        .arg(otherName(), QLocale().createSeparatedList(parts));
}

std::vector<const LevelDifference::Cells *> Comparison::cellDifferences() const
{
    std::vector<const LevelDifference::Cells *> found;
    for (const LevelDifference::Cells &cells : m_difference.cells) {
        if (m_editor.level().level().layer(cells.layer) != nullptr)
            found.push_back(&cells);
    }
    return found;
}

void Comparison::paintOver(QPainter &painter, const View &view)
{
    const LevelDocument &document = m_editor.level();
    const auto stroke = [&painter](const QPainterPath &path, QRgb color, Qt::PenStyle style) {
        QPen pen(QColor(color), 2, style);
        pen.setCosmetic(true);
        painter.strokePath(path, pen);
    };
    for (const LevelDifference::Cells *cells : cellDifferences()) {
        painter.save();
        const View shifted = shiftView(painter, view, document.level().layer(cells->layer)->offset);
        Grid grid = document.gridOf(cells->layer);
        grid.size = grid.size.expandedTo(m_other->level.image(cells->otherLayer).size());
        if (grid.isSlanted())
            grid.size = document.level().image(cells->layer).size();
        fillCells(painter, shifted, grid, cells->cells, (differingColor & RGB_MASK) | 0x60000000);
        if (cellOnScreen(grid, shifted) >= 4)
            stroke(cellOutline(shifted, grid, cells->cells), differingColor, Qt::SolidLine);
        painter.restore();
    }
    for (const auto &[own, other] : m_difference.objects) {
        for (const ObjectPtr &object : {own, other}) {
            const double margin = 3 / view.zoom;
            const QRectF box =
                object ? document.grid().objectBox(object->box).adjusted(-margin, -margin, margin, margin) : QRectF();
            if (!box.intersects(view.exposed))
                continue;
            QPainterPath outline;
            outline.addRect(box);
            stroke(outline, other ? differingColor : addedColor, object == own ? Qt::SolidLine : Qt::DashLine);
        }
    }
}

QString Comparison::describe(QPointF position) const
{
    const LevelDocument &document = m_editor.level();
    for (const LevelDifference::Cells *cells : cellDifferences()) {
        const QPoint cell =
            document.gridOf(cells->layer).cellAt(position - document.level().layer(cells->layer)->offset);
        const CellImage &theirs = m_other->level.image(cells->otherLayer);
        if (!cells->cells.contains(cell) || !theirs.cells.rect().contains(cell))
            continue;
        const Matcher &matcher = *document.legendOf(cells->layer).matcher();
        const Match match = matcher.match(theirs.info, theirs.cells.at(cell));
        return Tr::tr("In %1: %2")
            .arg(otherName(), match.entries.empty() ? colorText(match.color)
                                                    : matcher.legend().entries[match.entries.front()].label());
    }
    return {};
}

std::vector<Problem> Comparison::problems()
{
    std::vector<Problem> listed;
    const LevelDocument &document = m_editor.level();
    const auto add = [&](const QString &text, std::function<void()> reveal = {}) {
        if (listed.size() < mostListedDifferences)
            listed.push_back({note(document.path(), text), {}, std::move(reveal)});
    };
    for (const QString &name : std::as_const(m_difference.ownLayers))
        add(Tr::tr("the layer \"%1\" is not in %2").arg(name, otherName()));
    for (const QString &name : std::as_const(m_difference.otherLayers))
        add(Tr::tr("the layer \"%1\" is only in %2").arg(name, otherName()));
    if (m_difference.hasOtherProperties)
        add(Tr::tr("the level's properties differ"));
    for (const LevelDifference::Cells *cells : cellDifferences()) {
        const Span &first = cells->cells.spans().front();
        add(Tr::tr("%n cell(s) of \"%1\" differ, from (%2) on", nullptr, static_cast<int>(cells->cells.count()))
                .arg(document.level().layer(cells->layer)->name, QString("%1, %2").arg(first.left).arg(first.y)),
            [this, area = document.gridOf(cells->layer).box({first.left, first.y})] {
                m_editor.canvas().reveal(area);
            });
    }
    for (const LevelDifference::Object &pair : m_difference.objects) {
        if (listed.size() == mostListedDifferences)
            break;
        add(objectDifferenceText(pair, otherName()), [this, object = pair.own ? pair.own : pair.other] {
            m_editor.canvas().reveal(m_editor.level().grid().objectBox(object->box));
        });
    }
    return listed;
}

} // namespace tw
