#include "ui/art/legend_binding.h"

namespace tw {

LegendBinding::LegendBinding(Document &owner, const std::shared_ptr<LegendDocument> &legend)
    : m_owner(owner), m_legend(legend), m_art(owner.workspace())
{
    connect(&m_art, &ArtLoader::loaded, this, &LegendBinding::artLoaded);
    attach();
}

void LegendBinding::bind(const std::shared_ptr<LegendDocument> &legend)
{
    if (legend == m_legend)
        return;
    std::exchange(m_legend, legend)->disconnect(this);
    attach();
    emit fileChanged();
    emit m_owner.stateChanged();
}

void LegendBinding::attach()
{
    connect(m_legend.get(), &Document::changed, this, &LegendBinding::follow);
    connect(m_legend.get(), &Document::stateChanged, this, &LegendBinding::fileChanged);
    follow();
}

void LegendBinding::follow()
{
    m_art.setLegend(legend());
    emit changed();
}

Diagnostics LegendBinding::diagnostics() const
{
    Diagnostics found = m_legend->warnings();
    append(found, m_art.diagnostics());
    return found;
}

} // namespace tw
