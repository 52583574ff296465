#include "ui/level/panels/level_dialogs.h"

#include "core/base/limits.h"
#include "core/base/tr.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/document/workspace.h"
#include "ui/legend/legend_palette.h"

#include <QButtonGroup>
#include <QComboBox>
#include <QDialog>
#include <QDir>
#include <QFormLayout>
#include <QRadioButton>
#include <QSpinBox>

namespace tw {
namespace {

/// A width and a height that together stay within the limits on images.
class SizeFields {
public:
    SizeFields(QFormLayout &form, QSize size, int scale)
        : m_width(addField(form, "width", Tr::tr("&Width"), size.width(), scale)),
          m_height(addField(form, "height", Tr::tr("&Height"), size.height(), scale))
    {
        const auto limitHeight = [height = m_height, scale](int width) {
            height->setMaximum(static_cast<int>(
                std::min(limits::imageSide / scale, limits::imagePixels / (qint64{width} * scale * scale))));
        };
        QObject::connect(m_width, &QSpinBox::valueChanged, m_height, limitHeight);
        limitHeight(size.width());
    }

    [[nodiscard]] QSize size() const { return {m_width->value(), m_height->value()}; }

private:
    static QSpinBox *addField(QFormLayout &form, const char *name, const QString &label, int value, int scale)
    {
        auto *field = new QSpinBox;
        field->setObjectName(name);
        field->setRange(1, static_cast<int>(limits::imageSide / scale));
        field->setValue(value);
        form.addRow(label, field);
        return field;
    }

    QSpinBox *m_width;
    QSpinBox *m_height;
};

Legend starterLegend()
{
    const auto object = [](const char *type) { return Json::object({{"type", type}}); };
    Legend legend;
    legend.entries = {
        {.key = ColorKey::ofColor(0xFFDFF1FB), .name = Tr::tr("Air", "an empty cell"), .value = Json(0)},
        {.key = ColorKey::ofColor(0xFF4A4E5C), .name = Tr::tr("Wall"), .value = Json(1)},
        {.key = ColorKey::ofColor(0xFF3A9AD0), .name = Tr::tr("Water"), .value = Json(2)},
        {.key = ColorKey::ofColor(0xFF35B56A),
         .name = Tr::tr("Start"),
         .value = Json(0),
         .object = object("player_start"),
         .max = 1},
        {.key = ColorKey::ofColor(0xFFE2574C), .name = Tr::tr("Enemy"), .value = Json(0), .object = object("enemy")},
        {.key = ColorKey::ofColor(0xFFFFC53D), .name = Tr::tr("Coin"), .value = Json(0), .object = object("coin")},
        {.key = ColorKey::ofColor(0xFFFF7FB0), .name = Tr::tr("Goal"), .value = Json(0), .object = object("goal")},
    };
    return legend;
}

/// Lists the open legends, then a starter legend and an item for choosing a file.
std::vector<std::shared_ptr<LegendDocument>> listLegends(QComboBox &box, Workspace &workspace)
{
    std::vector<std::shared_ptr<LegendDocument>> legends;
    const std::shared_ptr<Document> active = workspace.activeDocument();
    for (const std::shared_ptr<Document> &document : workspace.documents()) {
        const auto legend = std::dynamic_pointer_cast<LegendDocument>(document);
        if (!legend)
            continue;
        legends.push_back(legend);
        const QFileInfo file(legend->path());
        box.addItem(legend->isUntitled() ? Tr::tr("Unsaved legend") : file.dir().dirName() + '/' + file.fileName());
        if (active && std::ranges::count(active->companions(), document) > 0)
            box.setCurrentIndex(box.count() - 1);
    }
    box.addItems({Tr::tr("A new starter legend"), Tr::tr("Choose a file…")});
    return legends;
}

QButtonGroup *addAnchorField(QFormLayout &form, QDialog &dialog)
{
    const QStringList names{Tr::tr("Top left"),    Tr::tr("Top"),    Tr::tr("Top right"),
                            Tr::tr("Left"),        Tr::tr("Centre"), Tr::tr("Right"),
                            Tr::tr("Bottom left"), Tr::tr("Bottom"), Tr::tr("Bottom right")};
    auto *group = new QButtonGroup(&dialog);
    auto *grid = new QGridLayout;
    for (int index = 0; index < names.size(); ++index) {
        auto *button = new QRadioButton;
        button->setObjectName(QString("anchor%1").arg(index));
        button->setAccessibleName(names[index]);
        button->setToolTip(names[index]);
        button->setChecked(index == 0);
        group->addButton(button, index);
        grid->addWidget(button, index / 3, index % 3);
    }
    grid->setColumnStretch(3, 1);
    form.addRow(Tr::tr("Keep cells at"), grid);
    return group;
}

} // namespace

std::optional<NewLevel> askNewLevel(QWidget *parent, Workspace &workspace)
{
    QDialog dialog(parent);
    auto *form = new QFormLayout;
    const SizeFields fields(*form, {40, 24}, 1);
    auto *box = new QComboBox;
    box->setObjectName("legend");
    const std::vector<std::shared_ptr<LegendDocument>> open = listLegends(*box, workspace);
    form->addRow(Tr::tr("&Legend"), box);
    if (!runDialog(dialog, Tr::tr("New Level"), form, Tr::tr("Create")))
        return {};
    if (box->currentIndex() < std::ssize(open))
        return NewLevel{fields.size(), open[box->currentIndex()]};
    if (box->currentIndex() == std::ssize(open))
        return NewLevel{fields.size(), LegendDocument::untitled(workspace, starterLegend())};
    const std::shared_ptr<LegendDocument> chosen = askLegend(parent, workspace, workspace.notices(), {});
    return chosen ? std::optional(NewLevel{fields.size(), chosen}) : std::nullopt;
}

std::shared_ptr<LegendDocument> askLegend(QWidget *parent, Workspace &workspace, NoticeList &notices,
                                          const QString &start)
{
    const QString path = askOpenPath(parent, Tr::tr("Choose a Legend"), legendFilters(), start);
    if (path.isEmpty())
        return nullptr;
    const Result<std::shared_ptr<LegendDocument>> legend = LegendDocument::open(workspace, path);
    if (legend)
        notices.close("chosen legend");
    else
        notices.show(Notice::of("chosen legend", legend.error()));
    return legend.value_or(nullptr);
}

std::optional<QRect> askResizedArea(QWidget *parent, QSize size, int scale)
{
    QDialog dialog(parent);
    auto *form = new QFormLayout;
    const SizeFields fields(*form, size, scale);
    const QButtonGroup *anchors = addAnchorField(*form, dialog);
    if (!runDialog(dialog, Tr::tr("Resize Level"), form, Tr::tr("Resize")))
        return {};
    const QSize lost = size - fields.size();
    return QRect(QPoint(lost.width() * (anchors->checkedId() % 3) / 2, lost.height() * (anchors->checkedId() / 3) / 2),
                 fields.size());
}

std::optional<std::pair<int, int>> askReplacement(QWidget *parent, const LegendControls &legend, bool inSelection)
{
    QDialog dialog(parent);
    auto *form = new QFormLayout;
    const auto addEntries = [&](const char *name, const QString &label) {
        auto *box = new QComboBox;
        box->setObjectName(name);
        for (const LegendEntry &entry : legend.legend().entries)
            box->addItem(swatchIcon(legend.colorOf(entry)), entry.label().left(60));
        box->setCurrentIndex(legend.chosenIndex());
        form->addRow(label, box);
        return box;
    };
    const QComboBox *from = addEntries("from", Tr::tr("&Replace"));
    QComboBox *to = addEntries("to", Tr::tr("&With"));
    to->setCurrentIndex((from->currentIndex() + 1) % to->count());
    if (inSelection)
        form->addRow(hintLabel(Tr::tr("Only selected cells change.")));
    if (!runDialog(dialog, Tr::tr("Replace Entry"), form, Tr::tr("Replace")))
        return {};
    return std::pair(from->currentIndex(), to->currentIndex());
}

} // namespace tw
