#include "ui/tile/variation_dialog.h"

#include "core/base/files/file_set.h"
#include "core/base/files/paths.h"
#include "core/base/tr.h"
#include "core/tile/file/tile_file.h"
#include "core/tile/variation.h"
#include "ui/common/dialogs.h"
#include "ui/common/labels.h"
#include "ui/shell/saving.h"
#include "ui/tile/pack/pack_changes.h"
#include "ui/tile/panels/pack_thumbnails.h"

#include <QCheckBox>
#include <QDialog>
#include <QFormLayout>
#include <QHBoxLayout>
#include <QSpinBox>

#include <algorithm>

namespace tw {
namespace {

class VariationDialog : public QDialog {
public:
    VariationDialog(TileDocument &document, QWidget *window)
        : QDialog(window),
          m_document(document),
          m_sheet(new ThumbnailView(document.workspace().jobs(), {140, 140})),
          m_hint(hintLabel({})),
          m_planning(document.workspace().jobs())
    {
    }

    /// None on Cancel.
    std::vector<Variation> run()
    {
        auto *form = new QFormLayout;
        addNumber(*form, Tr::tr("New tiles"), m_settings.count, 1, 1000);
        addNumber(*form, Tr::tr("Move by up to"), m_settings.jitter, 0, 1000);
        addNumber(*form, Tr::tr("Seed"), m_seed, 1, 9999);
        addChoice(*form, Tr::tr("Random flip"), m_settings.flip);
        if (!m_document.selection().empty())
            addChoice(*form, Tr::tr("Keep the selected elements"), m_keepsSelection);
        form->addRow(hintLabel(Tr::tr("Elements that are selected or on a locked layer stay as they are.")));
        form->addRow(m_hint);
        m_sheet->setMinimumSize(620, 350);
        m_sheet->setSelectionMode(QAbstractItemView::MultiSelection);
        m_sheet->setDragEnabled(false);
        m_sheet->setAccessibleName(Tr::tr("Preview"));
        auto *layout = new QHBoxLayout;
        layout->addLayout(form);
        layout->addWidget(m_sheet, 1);
        replan();
        if (!runDialog(*this, Tr::tr("Make Variations"), layout, Tr::tr("Write Tiles")))
            return {};
        if (m_planning.isPending()) {
            m_planning.cancel();
            return m_document.workspace().jobs().wait(Tr::tr("Making variations"), planner(), false);
        }
        std::vector<Variation> picked;
        for (const int row : m_sheet->selectedRows())
            picked.push_back(m_variations[row]);
        return picked.empty() ? m_variations : picked;
    }

private:
    void addNumber(QFormLayout &form, const QString &label, int &value, int lowest, int highest)
    {
        auto *field = new QSpinBox;
        field->setObjectName(label);
        field->setRange(lowest, highest);
        field->setValue(value);
        form.addRow(label, field);
        connect(field, &QSpinBox::valueChanged, this, [this, &value](int now) {
            value = now;
            replan();
        });
    }

    void addChoice(QFormLayout &form, const QString &label, bool &value)
    {
        auto *box = new QCheckBox(label);
        box->setChecked(value);
        form.addRow(box);
        connect(box, &QCheckBox::toggled, this, [this, &value](bool on) {
            value = on;
            replan();
        });
    }

    [[nodiscard]] std::function<std::vector<Variation>(Progress &)> planner() const
    {
        const Tile &tile = m_document.tile();
        VariationSettings settings = m_settings;
        settings.seed = m_seed;
        for (int row = 0; row < std::ssize(tile.elements); ++row) {
            if (m_document.layerState(tile.elements[row].layer).locked ||
                (m_keepsSelection && std::ranges::binary_search(m_document.selection(), row)))
                settings.kept.push_back(row);
        }
        return [tile, settings, path = m_document.path(), library = m_document.art().library()](Progress &progress) {
            TileArt art(library);
            return planVariations(tile, path, art, settings, progress);
        };
    }

    void replan()
    {
        m_planning.start({}, planner(), [this](std::vector<Variation> planned) {
            m_variations = std::move(planned);
            std::vector<Thumbnail> thumbnails;
            for (const Variation &each : m_variations) {
                const auto render = [tile = each.tile, library = m_document.art().library()](QSize box) {
                    return tileThumbnail(tile, library, box);
                };
                thumbnails.push_back({each.path, documentStem(each.path), each.path, render});
            }
            m_sheet->setThumbnails(std::move(thumbnails));
            m_sheet->clearSelection();
            m_sheet->redraw();
            m_sheet->setEmptyText(Tr::tr("Every variation with these settings is in the folder already."));
            m_hint->setText(std::ssize(m_variations) < m_settings.count
                                ? Tr::tr("These settings give no more tiles that the folder lacks.")
                                : Tr::tr("All are written, unless you click the ones you want."));
        });
    }

    TileDocument &m_document;
    VariationSettings m_settings{.count = 8};
    int m_seed = 1;
    bool m_keepsSelection = true;
    std::vector<Variation> m_variations;
    ThumbnailView *m_sheet;
    QLabel *m_hint;
    LatestJob m_planning;
};

} // namespace

void askVariations(TileDocument &document, QWidget *window)
{
    if (document.isUntitled() && !saveDocument(window, document))
        return;
    std::vector<FileContent> files;
    QStringList paths;
    for (const Variation &each : VariationDialog(document, window).run()) {
        files.push_back({each.path, tileBytes(each.tile)});
        paths << each.path;
    }
    if (files.empty())
        return;
    const auto write = [&](Progress &) {
        const Status written = writeFilesTogether(files);
        return written ? Diagnostics() : Diagnostics{written.error()};
    };
    changePackFiles(document.workspace(), Tr::tr("Making variations"), paths, write, [&](int count) {
        return Tr::tr("Wrote %n variation(s) beside %1", nullptr, count).arg(document.title());
    });
}

} // namespace tw
