#include "model/editor/events/selection.h"

#include "model/edit/branches.h"
#include "model/edit/clipping.h"
#include "model/edit/creation.h"
#include "model/editor/document/wording.h"
#include "model/editor/events/node_look.h"
#include "model/exchange/csv.h"
#include "model/sheet/sheet_export.h"
#include "runtime/base/names.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <ranges>

namespace befall {
namespace {

const QString cardsType = "application/x-befall-cards";

/// As a spreadsheet takes them.
std::string rowsOf(const Project& project, const std::vector<Address>& cards) {
    std::set<std::string> files;
    for (const Address& card : cards) files.insert(card.file);
    return csvText(eventGrid(project, {files.begin(), files.end()}), '\t', true);
}

} // namespace

Selection::Selection(Document& document, Navigation& navigation) : document_(document), navigation_(navigation) {
    connect(&document, &Document::focusChanged, this, &Selection::changed);
}

std::vector<Address> Selection::things(const QString& address) const {
    return address.isEmpty() ? topmostOf(document_.focus().selection()) : std::vector{addressFrom(address)};
}

QString Selection::title(const QString& address) const {
    const std::vector<Address> all = things(address);
    return all.size() == 1 ? tr("“%1”").arg(lookOf(document_.project(), all.front()).title)
                           : tr("%n item(s)", nullptr, static_cast<int>(all.size()));
}

void Selection::copy() {
    document_.catchUp();
    const Json clipping = clip(document_.project(), document_.compiled(), things({}));
    if (!isClipping(clipping)) return;
    auto data = std::make_unique<QMimeData>();
    data->setData(cardsType, QByteArray::fromStdString(clipping.dump()));
    data->setText(qs(navigation_.view() == "table" ? rowsOf(document_.project(), things({})) : clipping.dump()));
    QGuiApplication::clipboard()->setMimeData(data.release());
    Q_EMIT told(tr("Copied %1").arg(title({})));
}

void Selection::paste() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    const QString text = QGuiApplication::clipboard()->text();
    const QByteArray cards = data && data->hasFormat(cardsType) ? data->data(cardsType) : text.toUtf8();
    // A clipping wraps a file's JSON in three more levels.
    const Json clipping = parseJson(cards.toStdString(), limits::nesting + 3).value;
    if (!isClipping(clipping)) {
        if (text.contains('\t'))
            Q_EMIT rowsPasted(text);
        else
            Q_EMIT told(tr("There are no cards to paste. Copy some first."));
        return;
    }
    bringPictures(document_.project().root, clipping);
    insert(tr("Paste"), clipping, document_.focus().node);
}

void Selection::duplicate(const QString& address) {
    document_.catchUp();
    insert(tr("Duplicate"), clip(document_.project(), document_.compiled(), things(address)), std::nullopt);
}

void Selection::insert(const QString& label, const Json& clipping, const std::optional<Address>& node) {
    Pasted pasted;
    document_.apply(label, {}, [&](Document::Draft& draft) {
        pasted = befall::paste(draft.project, document_.compiled(), clipping, node);
        if (pasted.things.empty()) {
            draft.project = document_.project();
            return;
        }
        draft.focus.turnTo(pasted.things.front());
        if (draft.focus.screen == "events") draft.focus.select({pasted.things.rbegin(), pasted.things.rend()});
    });
    if (pasted.things.empty())
        Q_EMIT told(tr("Select the card that should take them, then paste."));
    else if (!pasted.declared.empty())
        Q_EMIT told(tr("Also added to the world: %1").arg(qs(join(pasted.declared, ", "))));
}

QStringList Selection::usesElsewhere(const QString& address) {
    constexpr qsizetype mostListed = 10;
    document_.catchUp();
    const std::vector<Address> doomed = things(address);
    std::set<std::pair<Subject, std::string>> names;
    std::multimap<std::string, const Address*> doomedByFile;
    for (const Address& thing : doomed) {
        doomedByFile.emplace(thing.file, &thing);
        if (const Identity identity = identityAt(document_.project(), thing); identity.subject)
            names.emplace(*identity.subject, identity.qualifiedId);
    }
    std::set<Address> users;
    for (const auto& [file, unit] : document_.compiled().units) {
        const auto [first, last] = doomedByFile.equal_range(file);
        for (const Use& use : unit->report.uses) {
            if (!names.contains({use.subject, use.id})) continue;
            const Address at{file, use.pointer};
            if (std::none_of(first, last, [&](const auto& thing) { return isWithin(at, *thing.second); }))
                users.insert(ownerOf(at));
        }
    }
    QStringList places;
    for (const Address& user : users)
        if (places.size() < mostListed) places.append(Wording::place(document_, user));
    if (const auto more = static_cast<int>(std::ssize(users) - places.size()); more > 0)
        places.append(tr("and %1 more").arg(more));
    return places;
}

void Selection::remove(const QString& address) {
    std::vector<Address> doomed = things(address);
    std::erase_if(doomed, [](const Address& thing) { return thing.file.empty() || thing == Address{headFile, ""}; });
    if (doomed.empty()) return;
    const QString what = title(address);
    document_.apply(tr("Delete %1").arg(what), {}, [&](Document::Draft& draft) {
        for (const Address& thing : std::views::reverse(doomed)) removeThing(draft.project, thing);
        const Address& first = doomed.front();
        if (!first.file.starts_with("events/")) {
            if (draft.focus.thing == first) draft.focus.thing = {headFile, ""};
        } else if (!first.pointer.empty()) {
            draft.focus.select({first.parent().parent()});
        } else if (draft.project.find(draft.focus.root)) {
            draft.focus.select({{draft.focus.root, ""}});
        } else {
            const EventIndex::Entries& events = document_.events().entries();
            const auto gone = std::ranges::find(events, first.file, &EventIndex::Entry::file);
            const auto stays = [&](const auto& event) { return draft.project.find(event->file) != nullptr; };
            if (const auto next = std::find_if(gone, events.end(), stays); next != events.end())
                draft.focus.turnTo({(*next)->file, ""});
            else if (const auto before = std::find_if(std::reverse_iterator(gone), events.rend(), stays);
                     before != events.rend())
                draft.focus.turnTo({(*before)->file, ""});
        }
    });
    Q_EMIT told(tr("Deleted %1. Ctrl+Z undoes that.").arg(what));
}

void Selection::moveToGroup(const QString& group) {
    const std::string folder =
        document_.events().groups().contains(group) ? group.toStdString() : groupFolder(group.toStdString());
    document_.apply(tr("Move to group"), {}, [&](Document::Draft& draft) {
        for (const Address& thing : document_.focus().selection())
            if (const auto moved = befall::moveToGroup(draft.project, thing.file, folder))
                draft.focus.followFile(thing.file, moved->file);
    });
}

void Selection::setStatus(const QString& status) {
    document_.apply(tr("Change status"), {}, [&](Document::Draft& draft) {
        for (const Address& thing : document_.focus().selection())
            setValue(draft.project, {thing.file, "/status"}, status == "ready" ? Json() : Json(status.toStdString()));
    });
}

void Selection::addBranch(const Address& node, const std::string& list,
                          const std::function<void(Document::Draft&, const Address&)>& alongside) {
    if (!valueAt(document_.project(), node).is_object()) return;
    const bool isChoice = list == "choices";
    const char* words =
        isChoice ? QT_TRANSLATE_NOOP("Content", "New choice") : QT_TRANSLATE_NOOP("Content", "New outcome");
    Address added;
    document_.apply(isChoice ? tr("Add choice") : tr("Add outcome"), {}, [&](Document::Draft& draft) {
        added = befall::addBranch(draft.project, document_.compiled(), node, list, Wording::content(document_, words));
        draft.focus.select({added});
        if (alongside) alongside(draft, added);
    });
    navigation_.reveal(addressText(added.child(isChoice ? "label" : "title")));
}

} // namespace befall
