#include "model/editor/document/focus.h"

namespace befall {
namespace {

Address nearest(const Project& project, Address address) {
    if (!project.find(address.file)) return {};
    while (!address.pointer.empty() && valueAt(project, address).is_null()) address = address.parent().parent();
    return address;
}

} // namespace

void Focus::turnTo(const Address& address) {
    const Address owner = ownerOf(address);
    if (address.file.starts_with("events/")) {
        screen = "events";
        if (owner.file != node.file && owner.file != root && !unfolded.contains(owner.file)) {
            root = owner.file;
            unfolded.clear();
        }
        select({owner});
    } else if (address.file.starts_with("locales/")) {
        screen = "translate";
    } else if (address.file == headFile || address.file.starts_with("scenarios/")) {
        screen = "world";
        thing = owner;
    }
}

void Focus::select(const std::vector<Address>& nodes) {
    if (nodes.empty()) return;
    node = nodes.back();
    others = {nodes.begin(), nodes.end()};
    others.erase(node);
    for (const Address& selected : nodes)
        if (!selected.pointer.empty() && selected.file != root) unfolded.insert(selected.file);
}

std::vector<Address> Focus::selection() const {
    std::vector<Address> all(others.begin(), others.end());
    if (!node.file.empty()) all.push_back(node);
    return all;
}

void Focus::followFile(const std::string& from, const std::string& to) {
    if (from == to) return;
    for (std::string* file : {&node.file, &thing.file, &text.file, &root})
        if (*file == from) *file = to;
    if (unfolded.erase(from) > 0) unfolded.insert(to);
    for (auto other = others.lower_bound({from, ""}); other != others.end() && other->file == from;) {
        others.insert({to, other->pointer});
        other = others.erase(other);
    }
}

void Focus::keepWithin(const Project& project) {
    node = nearest(project, node);
    thing = nearest(project, thing);
    std::erase_if(others, [&](const Address& other) { return other == node || nearest(project, other) != other; });
    if (!project.find(root)) root = node.file;
    if (node.file.empty()) node.file = root;
    if (thing.file.empty() && project.find(headFile)) thing.file = headFile;
}

} // namespace befall
