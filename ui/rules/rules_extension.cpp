#include "ui/rules/rules_extension.h"

#include "core/base/tr.h"
#include "ui/common/icons.h"
#include "ui/level/level_editor.h"
#include "ui/panels/property_panel.h"
#include "ui/rules/rule_commands.h"
#include "ui/rules/rule_list.h"
#include "ui/rules/rule_properties.h"
#include "ui/rules/rules_session.h"
#include "ui/rules/rules_strip.h"

#include <QLayout>
#include <QPainter>
#include <QPainterPath>
#include <QSplitter>

#include <algorithm>

namespace tw {
namespace {

/// More than this on the screen are too small for a mark to be seen.
constexpr qint64 mostMarkedCells = 300'000;

class RulesExtension : public LevelExtension {
public:
    explicit RulesExtension(LevelEditor &editor)
        : m_editor(editor), m_session(editor.level()), m_splitter(new QSplitter(Qt::Vertical))
    {
        addCommands();
        delete editor.layout()->replaceWidget(&editor.canvas(), m_splitter);
        m_splitter->addWidget(&editor.canvas());
        m_splitter->setChildrenCollapsible(false);
        m_splitter->setStretchFactor(0, 1);

        auto *panel = new PropertyPanel([this] { return panelRows(); });
        editor.addPanel(Dock::Extra, Tr::tr("Rules"), panel);
        QObject::connect(&m_session, &RulesSession::changed, panel, [this, panel] {
            panel->refresh();
            if (m_strip)
                m_strip->setVisible(isStripShown());
        });
        QObject::connect(&editor.level(), &LevelDocument::activeLayerChanged, &m_session, [this] {
            if (m_editor.level().activeLayer().as<RulesLayer>())
                showStrip(true);
        });
        QObject::connect(&editor.canvas(), &CanvasView::pointerMoved, &m_session,
                         [this](std::optional<QPointF> position) {
                             if (isStripShown())
                                 m_strip->list().markRules(position ? rulesAt(*position) : QList<int>());
                         });
    }
    ~RulesExtension() override { delete m_strip; }

    void paintOver(QPainter &painter, const View &view) override
    {
        const ResolvedLayer *layer = dressedLayer();
        if (m_pointed < 0 || layer == nullptr)
            return;
        const QPoint shift = m_editor.art().options.offsetOf(*layer->layer);
        const QRect cells = layer->grid.cellsIn(view.exposed.translated(-shift));
        if (qint64{cells.width()} * cells.height() > mostMarkedCells)
            return;
        QColor color = view.palette.color(QPalette::Highlight);
        painter.translate(shift);
        painter.setPen(QPen(Qt::white, 0));
        color.setAlpha(130);
        painter.setBrush(color);
        std::optional<QPoint> last;
        for (const RuleTile &tile : layer->evaluator->tilesOf(layer->image->cells, layer->image->info, cells)) {
            if (tile.rule == m_pointed && std::exchange(last, tile.cell) != tile.cell)
                painter.drawPolygon(layer->grid.outline(tile.cell));
        }
    }

    [[nodiscard]] QString describe(QPointF position) const override
    {
        QStringList names;
        for (const int index : rulesAt(position))
            names << dressedLayer()->evaluator->rules().rules[index].label();
        return names.join(", ");
    }

private:
    [[nodiscard]] const ResolvedLayer *dressedLayer() const
    {
        const ResolvedLayer *layer =
            m_session.layer() ? m_editor.level().resolved().layer(m_session.layer()->id) : nullptr;
        return layer && layer->evaluator ? layer : nullptr;
    }

    /// From the top.
    [[nodiscard]] QList<int> rulesAt(QPointF position) const
    {
        const ResolvedLayer *layer = dressedLayer();
        if (layer == nullptr)
            return {};
        const QPoint cell = layer->grid.cellAt(position - m_editor.art().options.offsetOf(*layer->layer));
        QList<int> indices;
        for (const RuleTile &tile : layer->evaluator->tilesOf(layer->image->cells, layer->image->info, {cell, cell})) {
            if (!indices.contains(tile.rule))
                indices.prepend(tile.rule);
        }
        return indices;
    }

    [[nodiscard]] bool isStripShown() const { return m_wantsStrip && m_session.rules() != nullptr; }

    void showStrip(bool shown)
    {
        constexpr int usualHeight = 220;
        m_wantsStrip = shown;
        if (shown && !m_strip) {
            auto *close = new QAction(themedIcon("close"), Tr::tr("Close the Rules Editor"), &m_session);
            QObject::connect(close, &QAction::triggered, &m_session, [this] { showStrip(false); });
            m_strip = new RulesStrip(m_session, m_listActions, close);
            m_splitter->addWidget(m_strip);
            m_splitter->setSizes({m_splitter->height() - usualHeight, usualHeight});
            QObject::connect(&m_strip->list(), &RuleList::pointedAt, &m_session, [this](int index) {
                m_pointed = index;
                m_editor.canvas().repaintAll();
            });
        }
        if (m_strip)
            m_strip->setVisible(isStripShown());
        if (shown)
            emit m_editor.dockWanted(Dock::Extra);
        emit m_session.changed();
    }

    QAction *addCommand(ActionSpec spec, const std::function<void()> &run, const ActionSet::Condition &enabled = {})
    {
        spec.submenu = Tr::tr("Rules");
        return m_editor.commands().add(spec, run, enabled);
    }

    /// Leaves the whole level in view, and a plain value on the brush in place of the sheet's piece.
    void learn()
    {
        if (!learnFromExample(m_session, &m_editor))
            return;
        showStrip(true);
        m_editor.canvas().fit();
        const Legend &legend = m_editor.legend().legend();
        const auto plain = std::ranges::find_if(legend.entries, [&](const LegendEntry &entry) {
            return !entry.sheet && !entry.object && legend.valueOf(entry) != legend.defaultValue;
        });
        if (plain != legend.entries.end() && m_editor.legend().chosen()->sheet) {
            m_editor.legend().choose(static_cast<int>(plain - legend.entries.begin()));
            m_editor.setStamp({});
        }
    }

    void addCommands()
    {
        const auto hasRules = [this] { return m_session.rules() != nullptr; };
        m_add = addCommand({"rules.addLayer", Tr::tr("New &Rules Layer…"), "rules"}, [this] {
            if (addRulesLayer(m_session, &m_editor))
                showStrip(true);
        });
        m_editor.layerAdders() << m_add;
        m_learn = addCommand(
            {.id = "rules.learn", .text = Tr::tr("&Learn from Example…"), .icon = "learn", .onToolbar = true},
            [this] { learn(); });
        m_editor.commands().addSwitch(
            {.id = "rules.edit", .text = Tr::tr("&Edit Rules"), .submenu = Tr::tr("Rules")},
            [this] { return isStripShown(); }, [this](bool shown) { showStrip(shown); }, hasRules);
        addCommand(
            {"rules.toLegend", Tr::tr("&Move the Rules to the Legend")}, [this] { moveRulesToLegend(m_session); },
            [this] { return canMoveRulesToLegend(m_session); });
        addCommand(
            {"rules.toTiles", Tr::tr("&Convert to Plain Tiles")}, [this] { convertToPlainTiles(m_session, &m_editor); },
            hasRules);

        const auto hasChosen = [this] { return isStripShown() && m_session.chosen() != nullptr; };
        m_listActions = {
            addCommand(
                {"rules.add", Tr::tr("Add a Rule"), "add"}, [this] { m_session.addNewRule(); },
                [this] { return isStripShown() && m_session.art() != nullptr; }),
            addCommand(
                {"rules.duplicate", Tr::tr("Duplicate the Rule"), "duplicate"},
                [this] { m_session.addRule(Tr::tr("Duplicate a Rule"), *m_session.chosen()); }, hasChosen),
            addCommand(
                {"rules.remove", Tr::tr("Remove the Rule"), "remove"}, [this] { m_session.removeChosen(); }, hasChosen),
            addCommand(
                {"rules.raise", Tr::tr("Move the Rule Up"), "up"},
                [this] { m_session.moveChosen(m_session.chosenIndex() - 1); },
                [this, hasChosen] { return hasChosen() && m_session.chosenIndex() > 0; }),
            addCommand(
                {"rules.lower", Tr::tr("Move the Rule Down"), "down"},
                [this] { m_session.moveChosen(m_session.chosenIndex() + 1); },
                [this, hasChosen] { return hasChosen() && m_session.chosen() != &m_session.rules()->rules.back(); }),
        };
    }

    [[nodiscard]] Properties panelRows()
    {
        const auto button = [](QAction *action) {
            return Property::button(plainName(action->text()) + QChar(0x2026), [action] { action->trigger(); });
        };
        if (m_session.layer() == nullptr)
            return {Property::note(Tr::tr("Rules dress plain cells in tiles while you paint. Write them, or lay some "
                                          "tiles by hand and have them learned.")),
                    button(m_add), button(m_learn)};
        Properties rows;
        std::vector<LayerId> ids;
        QStringList names;
        for (const LevelLayer *layer : m_session.dressedLayers()) {
            ids.push_back(layer->id);
            names << layer->name;
        }
        if (ids.size() > 1)
            rows.push_back(Property::choice(
                Tr::tr("Rules of"), static_cast<int>(std::ranges::find(ids, m_session.layer()->id) - ids.begin()),
                names, [this, ids](int index) { m_session.chooseLayer(ids[index]); }));
        if (m_session.rules() == nullptr) {
            rows.push_back(Property::note(Tr::tr("The rule file cannot be read. Problems says why.")));
            return rows;
        }
        if (!isStripShown()) {
            rows.insert(rows.end(),
                        {Property::button(Tr::tr("Edit Rules"), [this] { showStrip(true); }), button(m_learn)});
            return rows;
        }
        if (m_session.chosen() == nullptr)
            rows.push_back(Property::note(Tr::tr("Click a piece of the sheet to make the first rule.")));
        else
            std::ranges::move(chosenRuleProperties(m_session), std::back_inserter(rows));
        std::ranges::move(ruleFileProperties(m_session), std::back_inserter(rows));
        return rows;
    }

    LevelEditor &m_editor;
    RulesSession m_session;
    QSplitter *m_splitter;
    QPointer<RulesStrip> m_strip; ///< Made when it is first wanted.
    bool m_wantsStrip = false;
    int m_pointed = -1; ///< The rule under the pointer.
    QAction *m_add = nullptr;
    QAction *m_learn = nullptr;
    QList<QAction *> m_listActions;
};

} // namespace

std::unique_ptr<LevelExtension> makeRulesExtension(LevelEditor &editor)
{
    return std::make_unique<RulesExtension>(editor);
}

} // namespace tw
