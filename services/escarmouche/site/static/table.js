// Built from clients/table by npm run build.
/*! It includes Preact (https://preactjs.com).

The MIT License (MIT)

Copyright (c) 2015-present Jason Miller

Permission is hereby granted, free of charge, to any person obtaining a copy
of this software and associated documentation files (the "Software"), to deal
in the Software without restriction, including without limitation the rights
to use, copy, modify, merge, publish, distribute, sublicense, and/or sell
copies of the Software, and to permit persons to whom the Software is
furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all
copies or substantial portions of the Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR
IMPLIED, INCLUDING BUT NOT LIMITED TO THE WARRANTIES OF MERCHANTABILITY,
FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE
AUTHORS OR COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER
LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR OTHERWISE, ARISING FROM,
OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE
SOFTWARE.
*/

// node_modules/preact/dist/preact.mjs
var n;
var t;
var r;
var i;
var f;
var u;
var o;
var e;
var l;
var c;
var a;
var s;
var h = /* @__PURE__ */ Symbol.for("pv");
var p = {};
var y = [];
var v = /^m(i|n|o|s|text|space)$/;
var w = Array.isArray;
var d = y.slice;
var _ = Object.assign;
function g(n2) {
  n2 && n2.parentNode && n2.remove();
}
function m(r3, i3, f4, u3, o4) {
  var e3 = { type: r3, props: i3, key: f4, ref: u3, __k: null, __: null, __b: 0, __e: null, __c: null, constructor: h, __v: o4 || ++t, __i: -1, __u: 0 };
  return !o4 && n.vnode && n.vnode(e3), e3;
}
function $(n2) {
  return n2.children;
}
function x(n2, t4) {
  this.props = n2, this.context = t4, this.__g = 0;
}
function S(n2, t4) {
  if (null != t4) {
    for (var r3; t4 < n2.__k.length; t4++) if ((r3 = n2.__k[t4]) && r3.__e) return r3.__e;
    if ("function" != typeof n2.type || n2.props.__P) return null;
  }
  return n2.__ && S(n2.__, n2.__i + 1);
}
function C(t4) {
  (8 & t4.__g || (t4.__g |= 8, i.push(t4), u++)) && f == n.debounceRendering || ((f = n.debounceRendering) || queueMicrotask)(j);
}
function j() {
  try {
    for (var t4, r3, e3, l3, c3, a4, s3, p3 = 1; i.length; ) if (n.__k && n.__k(), i.length > p3 && i.sort(o), t4 = i.shift(), p3 = i.length, t4 && 8 & t4.__g && (c3 = t4.__P) && (l3 = (r3 = t4.__v).__e, a4 = [], s3 = [], (e3 = _({ constructor: h }, r3)).__v = r3.__v + 1, n.vnode && n.vnode(e3), N(c3, e3, r3, t4.__n, c3.namespaceURI, 32 & r3.__u ? [l3] : null, a4, l3 || S(r3), 32 & r3.__u, s3), e3.__v = r3.__v, e3.__.__k[e3.__i] = e3, B(a4, e3, s3), r3.__ = r3.__e = null, e3.__e != l3)) for (; (e3 = e3.__) && e3.__c && !e3.props.__P; ) e3.__e = null, e3.__k.some(function(n2) {
      return n2 && (e3.__e = n2.__e);
    });
  } finally {
    (u = i.length) && (f || queueMicrotask)(j);
  }
}
function L(n2, t4, r3, i3, f4, u3, o4, e3, l3, c3, a4) {
  var s3, h3, v3, d3, _3, g3, k2, b = i3.__k || y;
  for (w(t4) || (t4 = [t4]), l3 = H(r3, t4, b, l3, g3 = t4.length), s3 = 0; s3 < g3; s3++) null != (v3 = r3.__k[s3]) && (h3 = ~v3.__i && b[v3.__i] || p, v3.__i = s3, k2 = N(n2, v3, h3, f4, u3, o4, e3, l3, c3, a4), d3 = v3.__e, (h3.ref != v3.ref || 8 & h3.__u) && (h3.ref && E(h3.ref, null, v3, h3), v3.ref && a4.push(v3.ref, v3.__c || d3, v3)), _3 = _3 || d3, !(4 & v3.__u) || v3.__v && l3 && l3 == h3.__e && "function" == typeof v3.type ? "function" == typeof v3.type && void 0 !== k2 ? l3 = k2 : d3 && (l3 = d3.nextSibling) : l3 = I(v3, l3, n2, !h3.__v), h3.__ && (h3.__ = h3.__e = null), v3.__u &= -21);
  return r3.__e = _3, l3;
}
function H(n2, t4, r3, i3, f4) {
  var u3, o4, e3, l3, c3, a4, s3, p3, y3, v3 = r3.length, d3 = v3, _3 = 0, g3 = 0, k2 = n2.__k = Array(f4);
  for (u3 = 0; u3 < f4; u3++) null != (o4 = t4[u3]) && "boolean" != typeof o4 && "function" != typeof o4 ? ("object" != typeof o4 || o4.constructor === String ? o4 = k2[u3] = m(null, o4) : w(o4) ? o4 = k2[u3] = m($, { children: o4 }) : o4.constructor === h && o4.__b ? o4 = k2[u3] = m(o4.type, o4.props, o4.key, o4.ref, o4.__v) : k2[u3] = o4, l3 = u3 + _3, o4.__ = n2, o4.__b = n2.__b + 1, e3 = null, ~(c3 = o4.__i = A(o4, r3, l3, d3)) && (d3--, (e3 = r3[c3]) && (e3.__u |= 2)), e3 && e3.__v ? (o4.__u |= 16, c3 == l3 - 1 ? _3-- : c3 == l3 + 1 ? _3++ : c3 != l3 && (c3 > l3 ? _3-- : _3++, g3 = 1)) : (~c3 || (f4 > v3 ? _3-- : f4 < v3 && _3++), "function" != typeof o4.type && (o4.__u |= 4))) : k2[u3] = null;
  if (g3) {
    for (a4 = [], s3 = [], u3 = 0; u3 < f4; u3++) if ((o4 = k2[u3]) && 16 & o4.__u) {
      for (_3 = 0, p3 = a4.length; _3 < p3; ) a4[y3 = _3 + p3 >> 1] < o4.__i ? _3 = y3 + 1 : p3 = y3;
      a4[_3] = o4.__i, s3[u3] = _3 + 1;
    }
    for (_3 = a4.length; u3--; ) s3[u3] && (s3[u3] == _3 ? _3-- : k2[u3].__u |= 4);
  }
  if (d3) for (u3 = 0; u3 < v3; u3++) !(e3 = r3[u3]) || 2 & e3.__u || (e3.__e == i3 && (i3 = S(e3)), F(e3, e3));
  return i3;
}
function I(n2, t4, r3, i3) {
  var f4, u3, o4, e3, l3;
  if ("function" == typeof n2.type) {
    if (n2.props.__P) return t4;
    if (f4 = n2.__k) for (u3 = 0; u3 < f4.length; u3++) (o4 = f4[u3]) && (o4.__ = n2, t4 = I(o4, t4, r3, false));
    return t4;
  }
  for (t4 && !t4.parentNode && (t4 = S(n2)) && !t4.parentNode && (t4 = null), e3 = n2.__e, l3 = t4; l3 && 8 == l3.nodeType; ) l3 = l3.nextSibling;
  for (e3 != l3 && (!i3 && r3.moveBefore && e3.parentNode ? r3.moveBefore(e3, t4) : r3.insertBefore(e3, t4 || null)), t4 = e3; (t4 = t4 && t4.nextSibling) && 8 == t4.nodeType && !t4.data.startsWith("$s"); ) ;
  return t4;
}
function A(n2, t4, r3, i3) {
  var f4, u3 = n2.key, o4 = n2.type, e3 = t4[r3], l3 = e3 && !(2 & e3.__u);
  if (null === e3 && null == u3 || l3 && u3 == e3.key && o4 == e3.type) return r3;
  if (i3 > (l3 ? 1 : 0)) {
    for (f4 = r3 - 1; f4 >= 0; f4--) if ((e3 = t4[f4]) && !(2 & e3.__u) && u3 == e3.key && o4 == e3.type) return f4;
    for (f4 = r3 + 1; f4 < t4.length; f4++) if ((e3 = t4[f4]) && !(2 & e3.__u) && u3 == e3.key && o4 == e3.type) return f4;
  }
  return -1;
}
function O(n2, t4, r3) {
  null == r3 && (r3 = ""), "-" == t4[0] ? n2.setProperty(t4, r3) : n2[t4] = r3;
}
function P(n2, t4, r3, i3, f4) {
  var u3, o4;
  if ("style" == t4) if ("string" == typeof r3) n2.style.cssText = r3;
  else {
    if ("string" == typeof i3 && (n2.style.cssText = i3 = ""), i3) for (t4 in i3) r3 && t4 in r3 || O(n2.style, t4);
    if (r3) for (t4 in r3) i3 && r3[t4] === i3[t4] || O(n2.style, t4, r3[t4]);
  }
  else if ("o" == t4[0] && "n" == t4[1]) "function" != typeof r3 && (r3 = null), (n2.__e || (n2.__e = {}))[t4] = r3, r3 && "function" == typeof i3 || (o4 = a[t4] || (a[t4] = T(t4)), (n2.__a || (n2.__a = {}))[t4] = c, u3 = t4 != (t4 = t4.replace(l, "$1")), (t4 = t4.slice(2))[0] < "a" && (t4 = t4.toLowerCase()), r3 ? n2.addEventListener(t4, o4, u3) : n2.removeEventListener(t4, o4, u3));
  else {
    if ("http://www.w3.org/2000/svg" == f4) t4 = t4.replace(/xlink(H|:h)/, "h").replace(/sName$/, "s");
    else if ("width" != t4 && "height" != t4 && "href" != t4 && "list" != t4 && "form" != t4 && "tabIndex" != t4 && "download" != t4 && "rowSpan" != t4 && "colSpan" != t4 && "role" != t4 && "popover" != t4 && t4 in n2) try {
      return void (n2[t4] = null == r3 ? "" : r3);
    } catch (n3) {
    }
    if ("function" == typeof r3) return;
    null == r3 || false === r3 && "-" != t4[4] ? n2.removeAttribute(t4) : n2.setAttribute(t4, "popover" == t4 && 1 == r3 ? "" : r3);
  }
}
function T(t4) {
  return function(r3) {
    var i3 = this.__e;
    if (i3) {
      if (i3 = i3[t4], null == r3[e]) r3[e] = c++;
      else if (r3[e] < this.__a[t4]) return;
      return i3(n.event ? n.event(r3) : r3);
    }
  };
}
function N(t4, r3, i3, f4, u3, o4, e3, l3, c3, a4) {
  var s3, p3, v3, w2, d3, k2, b, m3, M, C3, j2, H2, I2, q, A3, O3, P3, T2, N2 = r3.type;
  if (r3.constructor !== h) return null;
  128 & i3.__u && (c3 = 32 & i3.__u, s3 = i3.__c.__z) && (r3.__u |= c3, p3 = o4 = [], 8 == s3.nodeType ? l3 = V(s3, o4) : o4.push(s3), l3 = o4[0] || l3), (s3 = n.__b) && s3(r3);
  n: if ("function" == typeof N2) {
    v3 = e3.length;
    try {
      if (m3 = r3.props, M = (s3 = N2.prototype) && s3.render, C3 = (s3 = N2.contextType) && f4[s3.__c], j2 = s3 ? C3 ? C3.props.value : s3.__ : f4, (w2 = i3.__c) ? (r3.__c = w2, 2 & w2.__g && (w2.__g |= 1)) : (M ? r3.__c = w2 = new N2(m3, j2) : (r3.__c = w2 = new x(m3, j2), w2.constructor = N2, w2.render = G), C3 && C3.sub(w2), w2.state || (w2.state = {}), w2.__n = f4, w2.__g |= 8, w2.__h = [], w2.__k = []), M && (w2.__s || (w2.__s = w2.state), N2.getDerivedStateFromProps && (w2.__s == w2.state && (w2.__s = _({}, w2.__s)), _(w2.__s, N2.getDerivedStateFromProps(m3, w2.__s)))), d3 = w2.props, k2 = w2.state, w2.__v = r3, i3.__c) {
        if (m3 !== d3 && M && !N2.getDerivedStateFromProps && w2.componentWillReceiveProps && w2.componentWillReceiveProps(m3, j2), r3.__v == i3.__v && !(8 & w2.__g) || !(4 & w2.__g) && w2.shouldComponentUpdate && false === w2.shouldComponentUpdate(m3, w2.__s, j2)) {
          r3.__v != i3.__v && (w2.props = m3, w2.state = w2.__s, w2.__g &= -9), r3.__e = i3.__e, r3.__k = i3.__k, r3.__k.some(function(n2) {
            n2 && (n2.__ = r3);
          }), y.push.apply(w2.__h, w2.__k), w2.__k = [], w2.__h.length && e3.push(w2), l3 = S(i3);
          break n;
        }
        w2.componentWillUpdate && w2.componentWillUpdate(m3, w2.__s, j2), M && w2.componentDidUpdate && w2.__h.push(function() {
          w2.componentDidUpdate(d3, k2, b);
        });
      } else M && !N2.getDerivedStateFromProps && w2.componentWillMount && w2.componentWillMount(), M && w2.componentDidMount && w2.__h.push(w2.componentDidMount);
      w2.context = j2, w2.props = m3, w2.__P = t4, w2.__g &= -5, H2 = n.__r, I2 = M ? 1 : 25;
      do {
        w2.__g &= -9, H2 && H2(r3), s3 = w2.render(w2.props, w2.state = w2.__s, w2.context);
      } while (8 & w2.__g && --I2);
      M && (y.push.apply(w2.__h, w2.__k), w2.__k = []), w2.state = w2.__s, w2.getChildContext && (f4 = _({}, f4, w2.getChildContext())), M && i3.__c && w2.getSnapshotBeforeUpdate && (b = w2.getSnapshotBeforeUpdate(d3, k2)), q = s3 && s3.type === $ && null == s3.key ? s3.props.children : s3, m3.__P && (s3 = l3, u3 = (t4 = m3.__P).namespaceURI, c3 = o4 = null, i3.props && i3.props.__P != t4 && (i3.__k.some(function(n2) {
        n2 && F(n2, n2);
      }), i3.__k = null), l3 = i3.__k && S(i3, 0)), l3 = L(t4, q, r3, i3, f4, u3, o4, e3, l3, c3, a4), m3.__P && (r3.__e = null, l3 = s3), r3.__u &= -161, p3 && p3.some(g), w2.__h.length && e3.push(w2), 1 & w2.__g && (w2.__g &= -4);
    } catch (t5) {
      if (e3.length = v3, r3.__v = null, c3 || o4) if (t5 && t5.then) {
        if (r3.__u |= 128 | c3, o4) {
          for (~(P3 = o4.indexOf(l3 || void 0)) || (P3 = o4.length); (T2 = o4[P3 - 1]) && 8 == T2.nodeType; ) P3--;
          for (; P3 < o4.length; P3++) if (T2 = o4[P3]) if (o4[P3] = null, A3) {
            if (T2 == O3) break;
          } else {
            if (8 != T2.nodeType) break;
            T2.data.startsWith("$s") && (O3 = V(A3 = T2));
          }
        }
        if (!A3) {
          for (; l3 && 8 == l3.nodeType && l3.nextSibling; ) l3 = l3.nextSibling;
          A3 = l3;
        }
        (s3 = V(A3 = r3.__c.__z || (r3.__c.__z = A3))) ? (r3.__e = A3, l3 = s3) : r3.__e = l3, l3 = l3 && l3.nextSibling;
      } else o4 && o4.some(g);
      else r3.__e = i3.__e;
      r3.__k || (r3.__k = i3.__k || []), r3.__k.some(function(n2) {
        n2 && (n2.__ = r3);
      }), t5 && t5.then || z(r3), (s3 = i3.__c) && s3.__v != r3 && ((r3.__c = s3).__v = r3), n.__e(t5, r3, i3);
    }
  } else l3 = r3.__e = D(i3.__e, r3, i3, f4, u3, o4, e3, c3, a4, t4);
  return (s3 = n.diffed) && s3(r3), l3;
}
function V(n2, t4) {
  if (n2 && 8 == n2.nodeType && n2.data.startsWith("$s")) for (var r3 = 1; n2 = n2.nextSibling; ) {
    if (8 == n2.nodeType) {
      if (n2.data.startsWith("$s")) r3++;
      else if (n2.data.startsWith("/$s") && !--r3) return n2;
    }
    t4 && t4.push(n2);
  }
}
function z(n2) {
  n2 && (n2.__c && (n2.__c.__g |= 4), n2.__k && n2.__k.some(z));
}
function B(t4, r3, i3) {
  for (var f4 = 0; f4 < i3.length; ) E(i3[f4++], i3[f4++], i3[f4++]);
  n.__c && n.__c(r3, t4), t4.some(function(r4) {
    try {
      t4 = r4.__h, r4.__h = [], t4.some(function(n2) {
        n2.call(r4);
      });
    } catch (t5) {
      n.__e(t5, r4.__v);
    }
  });
}
function D(t4, r3, i3, f4, u3, o4, e3, l3, c3, a4) {
  var s3, h3, y3, w2, _3, k2, b, m3, M = i3.props || p, $2 = r3.props, x3 = r3.type;
  if ("svg" == x3 ? u3 = "http://www.w3.org/2000/svg" : "math" == x3 ? u3 = "http://www.w3.org/1998/Math/MathML" : u3 || (u3 = "http://www.w3.org/1999/xhtml"), o4) {
    for (s3 = 0; s3 < o4.length; s3++) if ((_3 = o4[s3]) && (x3 ? _3.localName == x3 : 3 == _3.nodeType)) {
      t4 = _3, o4[s3] = null;
      break;
    }
  }
  if (!t4) {
    if (m3 = a4.ownerDocument || document, !x3) return m3.createTextNode($2);
    t4 = m3.createElementNS(u3, x3, $2.is ? $2 : a4), l3 && (n.__m && n.__m(r3, o4), l3 = false), o4 = null;
  }
  if (x3) {
    if (a4 = "template" == x3 && t4.content || t4, o4 = "textarea" == x3 && null != $2.defaultValue ? null : o4 && d.call(a4.childNodes), !l3 && o4) for (M = {}, s3 = 0; s3 < t4.attributes.length; s3++) M[(_3 = t4.attributes[s3]).name] = _3.value;
    for (s3 in M) _3 = M[s3], "dangerouslySetInnerHTML" == s3 ? y3 = _3 : "children" == s3 || s3 in $2 || "value" == s3 && "defaultValue" in $2 || "checked" == s3 && "defaultChecked" in $2 || P(t4, s3, null, _3, u3);
    for (s3 in $2) _3 = $2[s3], "children" == s3 ? w2 = _3 : "dangerouslySetInnerHTML" == s3 ? h3 = _3 : "value" == s3 ? k2 = _3 : "checked" == s3 ? b = _3 : l3 && "function" != typeof _3 || M[s3] === _3 || P(t4, s3, _3, M[s3], u3);
    h3 ? (l3 || y3 && (h3.__html == y3.__html || h3.__html == t4.innerHTML) || (t4.innerHTML = h3.__html), r3.__k = []) : (y3 && (t4.textContent = ""), ("foreignObject" == x3 || "http://www.w3.org/1998/Math/MathML" == u3 && v.test(x3)) && (u3 = "http://www.w3.org/1999/xhtml"), L(a4, w2, r3, i3, f4, u3, o4, e3, o4 ? o4[0] : i3.__k && S(i3, 0), l3, c3), o4 && o4.some(g)), l3 && "textarea" != x3 || (s3 = "value", "progress" == x3 && null == k2 ? t4.removeAttribute(s3) : null == k2 || k2 === t4[s3] && ("progress" != x3 || k2) || P(t4, s3, k2, M[s3], u3), s3 = "checked", null != b && b != t4[s3] && P(t4, s3, b, M[s3], u3));
  } else M === $2 || l3 && t4.data == $2 || (t4.data = $2);
  return t4;
}
function E(t4, r3, i3, f4) {
  try {
    "function" == typeof t4 ? r3 ? r3.__x = t4(r3) || 1 : f4 && (f4 = f4.__c || f4.__e) && (r3 = f4.__x) && (f4.__x = null, "function" == typeof r3 ? r3() : t4(null)) : t4.current = r3;
  } catch (t5) {
    n.__e(t5, i3);
  }
}
function F(t4, r3, i3) {
  var f4, u3, o4, e3;
  if (n.unmount && n.unmount(t4), !(f4 = t4.ref) || f4.current && f4.current != t4.__e || E(f4, null, r3, t4), f4 = t4.__c) {
    if (f4.componentWillUnmount) try {
      f4.componentWillUnmount();
    } catch (t5) {
      n.__e(t5, r3);
    }
    f4.__P = f4.__n = null;
  }
  if (f4 = t4.__k) for (e3 = 0; e3 < f4.length; e3++) f4[e3] && F(f4[e3], r3, "function" != typeof t4.type || i3 && !t4.props.__P);
  i3 || ((f4 = t4.__c) && (f4 = f4.__z) && (u3 = V(f4, o4 = [])) && (f4 == t4.__e && o4.some(g), g(u3), g(f4)), g(t4.__e)), t4.__e = t4.__c = t4.__ = null;
}
function G(n2, t4, r3) {
  return this.constructor(n2, r3);
}
function J(t4, r3) {
  var i3, f4, u3, o4;
  n.__ && n.__(t4, r3), 9 == r3.nodeType && (r3 = r3.documentElement), f4 = (i3 = t4 && 32 & t4.__u) ? null : r3.__k, r3.__k = m($, { children: [t4] }), u3 = [], o4 = [], N(r3, r3.__k, f4 || p, p, r3.namespaceURI, f4 ? null : r3.firstChild ? d.call(r3.childNodes) : null, u3, f4 ? f4.__e : r3.firstChild, i3, o4), B(u3, r3.__k, o4), r3.__k.props.children = null;
}
n = { __e: function(n2, t4, r3, i3) {
  for (var f4, o4, e3; t4 = t4.__; ) if ((f4 = t4.__c) && (t4 = f4.__v) && !(1 & f4.__g)) {
    f4.__g |= 4;
    try {
      if ((e3 = (o4 = f4.constructor) && o4.getDerivedStateFromError) && f4.setState(o4.getDerivedStateFromError(n2)), f4.componentDidCatch && (f4.componentDidCatch(n2, i3 || {}), e3 = 1), e3 && 8 & f4.__g) return void (f4.__g |= 2);
    } catch (t5) {
      n2 = t5;
    }
  }
  throw u = 0, n2;
} }, t = 0, r = function(n2) {
  return null != n2 && n2.constructor === h;
}, x.prototype.setState = function(n2, t4) {
  var r3 = this.__s;
  r3 && r3 != this.state || (r3 = this.__s = _({}, this.state)), "function" == typeof n2 && (n2 = n2(_({}, r3), this.props)), n2 && (_(r3, n2), this.__v && (t4 && this.__k.push(t4), C(this)));
}, x.prototype.forceUpdate = function(n2) {
  this.__v && (this.__g |= 4, n2 && this.__h.push(n2), C(this));
}, x.prototype.render = $, i = [], u = 0, o = function(n2, t4) {
  return n2.__v.__b - t4.__v.__b;
}, e = /* @__PURE__ */ Symbol(), l = /(PointerCapture)$|Capture$/i, c = 0, a = {}, s = 0;

// src/base/address.ts
var RULESETS = ["traveller", "dbg", "epic"];
function isKnown(ruleset) {
  return RULESETS.some((each) => each === ruleset);
}
function parseAddress(fragment) {
  const [path = "", query] = fragment.replace(/^#\/?/, "").split("?");
  const [screen = "", ruleset, id = ""] = path.split("/");
  return { screen, ruleset: isKnown(ruleset) ? ruleset : "traveller", id, query: new URLSearchParams(query) };
}
function here() {
  return parseAddress(location.hash);
}
function screenFor(game) {
  return game.measure_mode === "entered" ? "tape" : "play";
}
function seatAddress({ ruleset, id, token, bots }, screen = "play") {
  const query = new URLSearchParams([["token", token], ...bots.map((bot) => ["bot", bot])]);
  return `#/${screen}/${ruleset}/${id}?${query}`;
}
function inviteAddress({ ruleset, id }, invite) {
  return `#/join/${ruleset}/${id}?${new URLSearchParams({ invite })}`;
}
function seatAt({ ruleset, id, query }) {
  const sendable = (token) => token.replace(/[^!-~]/g, "") || "-";
  return {
    ruleset,
    id: /^[\w-]+$/.test(id) ? id : "-",
    token: sendable(query.get("token") ?? ""),
    bots: query.getAll("bot").map(sendable)
  };
}
function link(address2) {
  return new URL(address2, location.href).href;
}

// src/base/redraw.ts
var draw = () => {
};
var isDue = false;
function drawWith(drawing) {
  draw = drawing;
}
function redraw() {
  if (isDue) return;
  isDue = true;
  queueMicrotask(() => {
    isDue = false;
    draw();
  });
}
function act(change) {
  return (...given) => {
    change(...given);
    redraw();
  };
}

// src/base/memory.ts
var GAMES_KEPT = 50;
var unsaved = {};
function recall(name) {
  try {
    return unsaved[name] ?? JSON.parse(localStorage.getItem(`escarmouche.${name}`) ?? "null") ?? void 0;
  } catch {
    return void 0;
  }
}
function remember(name, value) {
  try {
    localStorage.setItem(`escarmouche.${name}`, JSON.stringify(value));
    delete unsaved[name];
  } catch {
    unsaved[name] = value;
  }
}
function knownGames() {
  return recall("games") ?? [];
}
function rememberGame(game) {
  const games = [game, ...knownGames().filter(({ id }) => id !== game.id)];
  remember("games", games.slice(0, GAMES_KEPT));
}
function forgetGame(id) {
  if (recall("lastSeat")?.id === id) remember("lastSeat", null);
  remember(
    "games",
    knownGames().filter((game) => game.id !== id)
  );
}

// src/base/words.ts
var preferred = recall("language") ?? navigator.languages.find((tag) => /^(en|fr)\b/i.test(tag)) ?? "en";
var language = /^fr/i.test(preferred) ? "fr" : "en";
function speak(chosen) {
  language = chosen;
  remember("language", chosen);
}
function t2(en, fr) {
  return language === "fr" ? fr : en;
}
function term(glossary, name) {
  return Object.hasOwn(glossary, name) ? t2(...glossary[name]) : spelledOut(name);
}
function spelledOut(name) {
  return name.replace(/[_-]/g, " ").replace(/^./, (first) => first.toUpperCase());
}
function figure(value, decimals = 1) {
  return value.toLocaleString(language, { maximumFractionDigits: decimals }).replace("-", "−");
}
function signed(value) {
  return value < 0 ? figure(value) : `+${figure(value)}`;
}
function percent(chance) {
  const whole2 = Math.round(chance * 100);
  const shown = whole2 === 0 && chance > 1e-12 ? "<1" : whole2 === 100 && chance < 1 - 1e-9 ? ">99" : whole2;
  return t2(`${shown}%`, `${shown} %`);
}
function numberIn(text) {
  const plain = text.trim().replace(",", ".").replace("−", "-");
  return /^[+-]?(\d+\.?\d*|\.\d+)$/.test(plain) ? Number(plain) : void 0;
}

// node_modules/preact/jsx-runtime/dist/jsxRuntime.mjs
var f2 = /* @__PURE__ */ Symbol.for("pv");
var o2 = 0;
function a2(t4, e3, n2, u3, a4, i3) {
  e3 || (e3 = {});
  var c3, l3, p3 = e3;
  if ("ref" in p3 && "function" != typeof t4) for (l3 in p3 = {}, e3) "ref" == l3 ? c3 = e3[l3] : p3[l3] = e3[l3];
  var s3 = { type: t4, props: p3, key: n2, ref: c3, __k: null, __: null, __b: 0, __e: null, __c: null, constructor: f2, __v: --o2, __i: -1, __u: 0 };
  return (a4 || i3) && (s3.__source = a4, s3.__self = i3), n.vnode && n.vnode(s3), s3;
}

// src/drawing/textures.tsx
var shape = (d3, fill, stroke, width = 1) => /* @__PURE__ */ a2("path", { d: d3, fill, stroke, "stroke-width": width, "stroke-linejoin": "round", "stroke-linecap": "round" });
var lines = (d3, stroke, width = 1) => shape(d3, "none", stroke, width);
var wash = (fill) => /* @__PURE__ */ a2("rect", { width: 100, height: 100, fill });
var disc = (cx, cy, r3, fill) => /* @__PURE__ */ a2("circle", { cx, cy, r: r3, fill });
function crate(x3, y3, size, fill, edge) {
  return [
    shape(`M${x3 + 3} ${y3 + 4}h${size}v${size}h${-size}z`, "#0006"),
    shape(`M${x3} ${y3}h${size}v${size}h${-size}zl${size} ${size}m0 ${-size}l${-size} ${size}`, fill, edge, 2)
  ];
}
function tree(x3, y3, r3, dark, light) {
  const lobes = [0, 1, 2, 3, 4, 5].map(
    (sixth) => [x3 + r3 * Math.cos(sixth * 1.05 + r3) * 0.9, y3 + r3 * Math.sin(sixth * 1.05 + r3) * 0.9]
  );
  return [
    disc(x3 + 6, y3 + 9, r3 * 1.65, "#0004"),
    lobes.map((at) => disc(...at, r3 * 0.8, dark)),
    lobes.map(([across, down]) => disc(across * 0.6 - r3 / 5, down * 0.6 - r3 / 5, r3 * 0.55, light))
  ];
}
function rock(x3, y3, k2, fill) {
  const outline = (dx, dy) => `M${x3 + dx - 9 * k2} ${y3 + dy}l${4 * k2} ${-8 * k2}l${10 * k2} ${-k2}l${5 * k2} ${9 * k2}l${-5 * k2} ${8 * k2}l${-10 * k2} ${-k2}z`;
  return [
    shape(outline(2, 3), "#0005"),
    shape(outline(0, 0), fill, "#0006", 1.5),
    lines(`M${x3 - 5 * k2} ${y3 - 2 * k2}l${5 * k2} ${-3 * k2}`, "#fff5", 2)
  ];
}
var tuft = (x3, y3) => `M${x3} ${y3}l-1 -2M${x3 + 1} ${y3}v-3M${x3 + 2} ${y3}l1 -2`;
var HATCH = "M-10 10l20 -20M-10 60l70 -70M-10 110l120 -120M40 110l70 -70M90 110l20 -20";
var rough = (colour) => lines("M10 25l10 -8l10 8M60 35l10 -8l10 8M30 75l10 -8l10 8M72 85l10 -8l10 8", colour, 3);
var mottle = (shade, ...spots) => spots.map(([x3, y3, r3]) => disc(x3, y3, r3, `url(#${shade})`));
var MOTTLING = [
  mottle("lit", [26, 28, 26], [72, 74, 24], [80, 18, 16], [18, 82, 15]),
  mottle("shaded", [66, 38, 22], [38, 66, 24], [88, 56, 12], [48, 10, 10])
];
var scattered = (seed) => 3 + Math.abs(Math.sin(seed) * 43758.5) % 94;
var strewn = (count) => Array.from({ length: count }, (_3, index) => [scattered(index + 1), scattered(index + 101)]);
var small = (x3, y3, ...content) => /* @__PURE__ */ a2("g", { transform: `translate(${x3} ${y3}) scale(0.3)`, children: content });
var TILES = {
  traveller: {
    floor: [
      3,
      wash("#35445a"),
      shape("M0 0h50v50H0zM50 50h50v50H50z", "#394960"),
      lines("M0 0H100M0 50H100M0 100H100M0 0V100M50 0V100M100 0V100", "#273243", 1.6),
      lines("M3 47V3H47M53 97V53H97M53 47V3H97M3 97V53H47", "#ffffff12", 1),
      [7, 43, 57, 93].flatMap((x3) => [7, 43, 57, 93].map((y3) => disc(x3, y3, 1, "#4e6079")))
    ],
    difficult: [1.5, wash("#8a744433"), rough("#c9a85f88")],
    light: [1, wash("#4b4636"), lines(HATCH, "#5c553d", 12)],
    heavy: [1, wash("#20272f"), lines(HATCH, "#2b343f", 12)],
    impassable: [1.2, wash("#0c0f14"), lines(HATCH, "#c9a22788", 12)],
    building: [1, wash("#4d5c70"), lines("M0 0H100V100H0z", "#404e60", 5)]
  },
  dbg: {
    floor: [46, wash("#5b7a42"), MOTTLING, strewn(46).map(([x3, y3]) => small(x3, y3, lines(tuft(0, 0), "#8aab68", 0.7)))],
    difficult: [4, wash("#6d6238bb"), rough("#a6995f")],
    light: [4, wash("#3b5730"), rough("#476638")],
    heavy: [4, wash("#5f6350"), rough("#6e725d")],
    impassable: [5, wash("#2d566e"), lines("M8 25q10 -9 20 0t20 0M50 72q10 -9 20 0t20 0", "#6fa3bd", 3)],
    building: [3, wash("#8b6c42"), lines("M0 0H100M0 33H100M0 66H100M30 0V33M70 33V66M45 66V100", "#684e2b", 3)]
  },
  epic: {
    floor: [
      44,
      wash("#7d6549"),
      MOTTLING,
      strewn(40).map(
        ([x3, y3], index) => small(
          x3,
          y3,
          index % 5 ? disc(0, 0, 0.6 + index % 3 * 0.3, "#9c8567") : lines(`M-7 ${index % 4}l6 1l3 5m-3 -5l4 -4l5 -1`, "#5f4b35", 0.6)
        )
      )
    ],
    difficult: [3, wash("#4f3f2f99"), rough("#a88e6c")],
    light: [3, wash("#5b5635"), rough("#6a643e")],
    heavy: [3, wash("#584c40"), rough("#67594b")],
    impassable: [2.5, wash("#2a221c"), lines(HATCH, "#4d4035", 10)],
    building: [2, wash("#7b7d80"), lines("M0 0H100V100H0z", "#63666a", 6)]
  }
};
var PROPS = {
  traveller: {
    light: [
      1,
      crate(-36, -36, 70, "#a3824b", "#5c4821"),
      [disc(3, 4, 33, "#0006"), disc(0, 0, 33, "#6f93a8"), disc(0, 0, 23, "#4c6879"), disc(9, -8, 6, "#2f414d")]
    ],
    heavy: [0.75, crate(-45, -45, 88, "#8996a5", "#414b58"), crate(-45, -45, 88, "#778594", "#414b58")]
  },
  dbg: {
    light: [3, tree(0, 0, 30, "#2a5527", "#3f7538"), tree(0, 0, 26, "#356430", "#538a45")],
    heavy: [2.3, rock(0, 0, 4.6, "#a3a395"), rock(0, 0, 3.8, "#8b8c7e")]
  },
  epic: {
    light: [2.3, tree(0, 0, 25, "#566430", "#74833d"), tree(0, 0, 20, "#65713a", "#87934b")],
    heavy: [2, rock(0, 0, 4.4, "#9d9183"), rock(0, 0, 3.6, "#857a6d")]
  }
};
function propSpacing(game, kind) {
  return PROPS[game]?.[kind]?.[0];
}
function Fading({ id, colour }) {
  return /* @__PURE__ */ a2("radialGradient", { id, children: [
    /* @__PURE__ */ a2("stop", { offset: 0, "stop-color": colour, "stop-opacity": 0.12 }),
    /* @__PURE__ */ a2("stop", { offset: 1, "stop-color": colour, "stop-opacity": 0 })
  ] });
}
function Textures() {
  return /* @__PURE__ */ a2("svg", { class: "textures", "aria-hidden": true, children: /* @__PURE__ */ a2("defs", { children: [
    /* @__PURE__ */ a2(Fading, { id: "lit", colour: "#fff6b0" }),
    /* @__PURE__ */ a2(Fading, { id: "shaded", colour: "#000" }),
    Object.entries(TILES).flatMap(
      ([game, kinds]) => Object.entries(kinds).map(([kind, [size, ...content]]) => /* @__PURE__ */ a2(
        "pattern",
        {
          id: `${game}-${kind}`,
          width: size,
          height: size,
          viewBox: "0 0 100 100",
          patternUnits: "userSpaceOnUse",
          children: content
        }
      ))
    ),
    Object.entries(PROPS).flatMap(
      ([game, kinds]) => Object.entries(kinds).flatMap(
        ([kind, [size, ...drawings]]) => drawings.map((drawing, index) => /* @__PURE__ */ a2("g", { id: `${game}-${kind}-${index}`, transform: `scale(${size / 100})`, children: drawing }))
      )
    )
  ] }) });
}
var TEXTURES = /* @__PURE__ */ a2(Textures, {});

// node_modules/preact/hooks/dist/hooks.mjs
var t3;
var r2;
var u2;
var o3 = Object.is;
var i2 = 0;
var f3 = [];
var c2 = [];
var e2 = n;
var a3 = e2.__r;
var v2 = e2.diffed;
var l2 = e2.__c;
var h2 = e2.unmount;
function m2(n2) {
  var u3 = t3++;
  e2.__h && e2.__h(r2, u3, i2 || n2), i2 = 0;
  var o4 = r2.__H || (r2.__H = { __: [], __h: [] });
  return o4.__[u3] || (o4.__[u3] = {});
}
function s2(n2) {
  return i2 = 1, p2(D2, n2);
}
function p2(n2, t4, u3) {
  var i3, f4 = m2(2);
  return f4.t = n2, f4.__c || (f4.__ = [u3 ? u3(t4) : D2(void 0, t4), function(n3) {
    var t5 = (f4.__N || f4.__)[0], r3 = f4.t(t5, n3);
    o3(t5, r3) || (f4.__N = [r3, f4.__[1]], f4.__c.setState({}));
  }], f4.__c = r2, r2.__f || (r2.__f = true, r2.shouldComponentUpdate = (i3 = r2.shouldComponentUpdate, function(n3, t5, r3) {
    var u4 = this.__H;
    if (!u4) return true;
    var f5 = false, c3 = this.props != n3;
    if (u4.__.some(function(n4) {
      n4.__N && (f5 = true, o3(n4.__[0], n4.__N[0]) || (c3 = true));
    }), i3) {
      var e3 = i3.call(this, n3, t5, r3);
      return f5 ? e3 || c3 : e3;
    }
    return !f5 || c3;
  }))), f4.__;
}
function y2(n2, t4) {
  var u3 = m2(3);
  !e2.__s && C2(u3.__H, t4) && (u3.__P = true, u3.__ = n2, u3.u = t4, r2.__H.__h.push(u3));
}
function d2(n2, t4) {
  var u3 = m2(4);
  !e2.__s && C2(u3.__H, t4) && (u3.__P = false, u3.__ = n2, u3.u = t4, r2.__h.push(u3));
}
function _2(n2) {
  return i2 = 5, A2(function() {
    return { current: n2 };
  }, []);
}
function A2(n2, t4) {
  var r3 = m2(7);
  return C2(r3.__H, t4) && (r3.__ = n2(), r3.__H = t4), r3.__;
}
function x2(n2) {
  for (var t4, r3 = [], u3 = function() {
    try {
      z2(t4);
    } catch (u4) {
      n2 ? e2.__e(u4, { __: (t4 = t4.__P) && t4.__v }) : (t4.__c = function() {
        throw u4;
      }, r3.push(t4));
    }
  }; t4 = c2.shift(); ) u3();
  c2 = r3;
}
function O2() {
  var n2;
  do {
    for (x2(1); n2 = f3.shift(); ) {
      var t4 = n2.__H;
      if (n2.__P && t4) try {
        t4.__h.some(z2), t4.__h.some(B2), t4.__h = [];
      } catch (r3) {
        t4.__h = [], e2.__e(r3, n2.__v);
      }
    }
  } while (c2.length);
}
e2.__k = x2, e2.__r = function(n2) {
  a3 && a3(n2);
  var u3 = n2.__c, o4 = u3.__H;
  o4 && (r2 == u3 ? u3.__h = [] : (o4.__h.some(z2), o4.__h.some(B2)), o4.__h = [], o4.__.some(function(n3) {
    n3.__N && (n3.__ = n3.__N), n3.u = n3.__N = void 0;
  })), r2 = u3, t3 = 0;
}, e2.diffed = function(n2) {
  v2 && v2(n2);
  var t4 = n2.__c;
  t4 && t4.__H && (t4.__H.__h.length && k(f3.push(t4)), t4.__H.__.some(function(n3) {
    n3.u && (n3.__H = n3.u);
  })), r2 = null;
}, e2.__c = function(n2, t4) {
  t4.some(function(n3) {
    try {
      n3.__h.some(z2), n3.__h = n3.__h.filter(function(n4) {
        return !n4.__ || B2(n4);
      });
    } catch (t5) {
      n3.__h = [function() {
        throw t5;
      }];
    }
  }), l2 && l2(n2, t4);
}, e2.unmount = function(n2) {
  h2 && h2(n2);
  var t4, r3, u3 = n2.__c;
  u3 && u3.__H && (u3.__H.__.some(function(u4) {
    try {
      if (u4.__P && u4.__c) {
        if (void 0 === r3) {
          for (r3 = n2.__; r3 && (!r3.__c || !r3.__c.__P); ) r3 = r3.__;
          r3 = r3 && r3.__c;
        }
        u4.__P = r3, k(c2.push(u4));
      } else z2(u4);
    } catch (n3) {
      t4 = n3;
    }
  }), u3.__H = void 0, t4 && e2.__e(t4, u3.__v));
};
var P2 = "function" == typeof requestAnimationFrame;
function g2(n2) {
  var t4 = function() {
    clearTimeout(r3), P2 && cancelAnimationFrame(u3), setTimeout(n2);
  }, r3 = setTimeout(t4, 35), u3 = P2 && requestAnimationFrame(t4);
}
function k(n2) {
  1 != n2 && u2 == e2.requestAnimationFrame || ((u2 = e2.requestAnimationFrame) || g2)(O2);
}
function z2(n2) {
  var t4 = n2.__c;
  "function" == typeof t4 && (n2.__c = void 0, t4());
}
function B2(n2) {
  n2.__c = n2.__();
}
function C2(n2, t4) {
  return !n2 || n2.length != t4.length || t4.some(function(t5, r3) {
    return !o3(t5, n2[r3]);
  });
}
function D2(n2, t4) {
  return "function" == typeof t4 ? t4(n2) : t4;
}

// src/base/model.ts
var MOVE = "movement/move";
function nameOf(unit) {
  return unit.name || unit.id;
}
function freshId(stem, taken) {
  let number = 1;
  while (taken.includes(`${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}
function placeOf(unit) {
  return unit.position ?? [0, 0];
}
function unitIn(view, id) {
  return id && Object.hasOwn(view.units, id) ? view.units[id] : void 0;
}
function sideNumber(view, side) {
  return view.sides.findIndex((each) => each.id === side);
}
function sideName(view, side) {
  return view.sides.find((each) => each.id === side)?.name ?? side ?? "";
}
function chanceOf({ odds }, member, passes) {
  const chances = odds?.[member];
  return chances && Object.entries(chances).reduce((sum, [value, chance]) => sum + (passes(value) ? chance : 0), 0);
}

// src/base/problems.ts
import { ConnectionError, ProblemError } from "./escarmouche.js";
var FOR_PLAYERS = [
  "refused",
  "not_your_turn",
  "stale_answer",
  "needs_map",
  "game_over",
  "too_large",
  "unreadable_file"
];
var BY_CODE = {
  unauthorized: [
    "This link does not open the game. Ask for a new one.",
    "Ce lien n’ouvre pas la partie. Demandez-en un autre."
  ],
  forbidden: ["That is not allowed from this seat.", "Ce n’est pas permis depuis cette place."],
  not_found: ["This game does not exist, or has been deleted.", "Cette partie n’existe pas, ou a été supprimée."],
  version_conflict: ["The game moved on, so that was not played.", "La partie a avancé : cela n’a pas été joué."]
};
var BY_FIELD = {
  position: [
    "There is no room there. A unit must stand on the table, clear of walls and of other units.",
    "Il n’y a pas la place. Une unité se tient sur la table, à l’écart des murs et des autres unités."
  ],
  path: ["A move must stay on the table.", "Un mouvement doit rester sur la table."],
  table: ["This map has no ground to stand on.", "Cette carte n’a pas de sol où se tenir."],
  walls: ["A wall cannot cross a unit’s base.", "Un mur ne peut pas traverser le socle d’une unité."],
  areas: [
    "A unit stands there, and could not on that ground.",
    "Une unité se tient là, et ce terrain lui est interdit."
  ],
  polygon: ["The sides of an area must not cross.", "Les côtés d’une zone ne doivent pas se croiser."],
  open: ["Somebody stands in the doorway.", "Quelqu’un se tient dans l’embrasure."],
  formula: ["Write the dice like this: 2D6+1.", "Écrivez les dés ainsi : 2D6+1."],
  damage: ["Write the damage like this: 2D+1.", "Écrivez les dégâts ainsi : 2D+1."],
  url: ["Give a public address that starts with https://.", "Donnez une adresse publique qui commence par https://."]
};
function lookUp(glossary, name) {
  return Object.hasOwn(glossary, name) ? t2(...glossary[name]) : void 0;
}
function worded({ code, detail, errors }) {
  if (FOR_PLAYERS.includes(code)) return detail;
  const [fault] = errors ?? [];
  if (!fault) return lookUp(BY_CODE, code) ?? t2("The server could not do that.", "Le serveur n’a pas pu le faire.");
  const name = fault.field.split(".").findLast((part) => !/^(\d+|add)$/.test(part)) ?? "";
  return lookUp(BY_FIELD, name) ?? (language === "en" ? fault.message : "Le serveur refuse l’une de ces valeurs.");
}
function explained(error) {
  if (error instanceof ConnectionError)
    return t2("The server cannot be reached. Try again.", "Le serveur est injoignable. Réessayez.");
  if (!(error instanceof ProblemError)) throw error;
  return worded(error.problem);
}

// src/base/server.ts
import { Client } from "./escarmouche.js";

// src/base/answers.ts
import { ProblemError as ProblemError2 } from "./escarmouche.js";

// src/base/wait.ts
var RETRY_MS = 1500;
function wait(ms) {
  return new Promise((resume) => setTimeout(resume, ms));
}

// src/base/answers.ts
var Answers = class {
  known = /* @__PURE__ */ new Map();
  waiting = 0;
  get isWaiting() {
    return this.waiting > 0;
  }
  /** Undefined until the answer comes, and null if the server refuses. */
  get(question, ask2) {
    const key = JSON.stringify(question);
    if (!this.known.has(key)) void this.fetch(key, ask2);
    return this.known.get(key);
  }
  async fetch(key, ask2) {
    this.known.set(key, void 0);
    this.waiting++;
    redraw();
    try {
      this.known.set(key, await ask2());
    } catch (error) {
      if (error instanceof ProblemError2) this.known.set(key, null);
      else {
        await wait(RETRY_MS);
        this.known.delete(key);
      }
    }
    this.waiting--;
    redraw();
  }
};

// src/base/server.ts
var answers = new Answers();
function client(retries) {
  return new Client({ url: location.pathname.replace(/\/[^/]*$/, ""), language, apiKey: recall("apiKey"), retries });
}
function gameAt({ ruleset, id, token }) {
  return client(1).ruleset(ruleset).game(id, token);
}
function rulesets() {
  return answers.get("rulesets", () => client().rulesets());
}
function catalogue(ruleset) {
  return answers.get([ruleset, language], () => client().request("GET", `/v1/${ruleset}`));
}
async function bestPolicy() {
  const { policies } = await client().request("GET", "/site/bots.json");
  return policies.includes("greedy") ? "greedy" : "random";
}

// src/ui/classes.ts
function classes(always, flags) {
  return [always, ...Object.keys(flags).filter((name) => flags[name])].join(" ").trim();
}

// src/ui/icons.tsx
var ring = (x3, y3, r3) => `M${x3 - r3} ${y3}a${r3} ${r3} 0 1 0 ${2 * r3} 0a${r3} ${r3} 0 1 0 ${-2 * r3} 0`;
var ICONS = {
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  tick: "M5 13l4 4L19 7",
  link: "M10 14l4-4M11 7l2-2a4 4 0 0 1 6 6l-2 2M13 17l-2 2a4 4 0 0 1-6-6l2-2",
  upload: "M12 16V4M7 9l5-5 5 5M4 15v5h16v-5",
  tape: `${ring(9, 11, 7)}${ring(9, 11, 2)}M9 18h13v-3M14 18v2M18 18v2`,
  house: "M3 12l9-8 9 8M6 10v10h12V10",
  flag: "M6 21V4h12l-3 4 3 4H6",
  target: `${ring(12, 12, 7)}M12 2v6M12 16v6M2 12h6M16 12h6`,
  swords: "M4 4l13 13M20 4L7 17M14 19l5-5M10 19l-5-5M17 17l3 3M7 17l-3 3",
  hidden: "M3 12q9-11 18 0q-9 11-18 0M5 20L19 4",
  unknown: "M8 9a4 4 0 1 1 6 3.5q-2 1-2 3M12 19.5v.1",
  fallen: "M7 7l10 10M17 7L7 17",
  star: "M12 3.5l2.6 5.6 6 .7-4.5 4.1 1.3 6-5.4-3-5.4 3 1.3-6-4.5-4.1 6-.7z",
  rifle: "M2 11l1 5 5-3h9v-3H4zM17 11h6M12 13l1 5M10 10V7.5h4",
  pistol: "M5 7h15v4h-8l-2 7H5l2-7H5z",
  blade: "M20 4l-1 5-8 8-4-4 8-8zM5 11l8 8M9 15l-5 5",
  cross: "M9.5 4h5v5.5H20v5h-5.5V20h-5v-5.5H4v-5h5.5z",
  mind: `M3 12q9-11 18 0q-9 11-18 0${ring(12, 12, 2)}`,
  claw: "M9 4Q4 11 5 19M14 3q-5 9-3 18M19 5q-4 7-2 14",
  bow: "M8 3q14 9 0 18zM3 12h18M18 9l3 3-3 3",
  javelin: "M4 20L17 7M21 3l-7 2 5 5z",
  sling: `M5 4q1 10 9 14M11 3q0 8 8 11${ring(16.5, 16.5, 3)}`,
  engine: "M3 11q9-9 18 0l-9 5zM12 3v18",
  shield: `M6 4h12v11q0 4-6 6q-6-2-6-6z${ring(12, 11, 1.5)}`,
  horse: "M8 21q0-5 4-9l-5 2-3-3 6-6V3l3 2q7 2 6 16z",
  wheel: `${ring(12, 12, 8)}M12 4v16M5 8l14 8M5 16l14-8`,
  chest: "M4 10q0-4 4-4h8q4 0 4 4v9H4zM4 12h16M12 10v5",
  helmet: "M5 13a7 8 0 0 1 14 0v4l-4 3H9l-4-3zM8 12h8M12 12v5",
  bike: `${ring(6, 16, 3.5)}${ring(18, 16, 3.5)}M6 16l3-5h6l3 5M15 11l-1-4h-3`,
  walker: "M7 4h10v7H7zM17 7h5M9 11l-3 4 2 5H5M15 11l-2 4 3 5h3",
  tank: "M5 13h14a3 3 0 0 1 0 6H5a3 3 0 0 1 0-6M7 13l1-5h6l2 5M15 9.5h7"
};
function Icon({ name }) {
  return /* @__PURE__ */ a2("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true, children: /* @__PURE__ */ a2("path", { d: ICONS[name] }) });
}

// src/drawing/tokens.tsx
var SMALLEST = 8;
var CORNERS = [0, 6, 4, 5, 3, 8, 4, 7];
function radiusOf(unit, scale) {
  return Math.max(SMALLEST, (unit.base_diameter ?? 1) * scale / 2);
}
function Outline({ side, radius, name }) {
  const corners = CORNERS[side];
  if (!corners) return /* @__PURE__ */ a2("circle", { class: name, r: radius });
  const points = Array.from({ length: corners }, (_3, index) => {
    const angle = 2 * Math.PI * (index + (side === 6 ? 0.5 : 0)) / corners;
    return [Math.sin(angle), -Math.cos(angle)].map((share) => (share * radius * (1 + 0.6 / corners)).toFixed(2));
  });
  return /* @__PURE__ */ a2("polygon", { class: name, points: points.join(" ") });
}
function Glyph({ icon, size }) {
  return /* @__PURE__ */ a2("path", { class: "glyph", d: ICONS[icon], transform: `scale(${size / 24}) translate(-12 -12)` });
}
function Counter({ side, icon, radius }) {
  return /* @__PURE__ */ a2("g", { class: `counter side-${side}`, children: [
    /* @__PURE__ */ a2("g", { transform: `translate(0 ${radius / 7})`, children: /* @__PURE__ */ a2(Outline, { side, radius, name: "foot" }) }),
    /* @__PURE__ */ a2(Outline, { side, radius, name: "face" }),
    /* @__PURE__ */ a2(Glyph, { icon, size: radius * 1.35 })
  ] });
}
function Badge({ side, icon = "flag" }) {
  return /* @__PURE__ */ a2("svg", { class: "badge", viewBox: "-14 -14 28 29", "aria-hidden": true, children: /* @__PURE__ */ a2(Counter, { side, icon, radius: 11.5 }) });
}
function At({ point: [x3, y3], scale, children, ...attributes }) {
  return /* @__PURE__ */ a2("g", { ...attributes, style: `transform:translate(${x3}px,${y3}px)`, children: /* @__PURE__ */ a2("g", { transform: `scale(${1 / scale})`, children }) });
}
function Caption({ text, x: x3 = 0, y: y3 }) {
  return /* @__PURE__ */ a2("text", { class: "caption", x: x3, y: y3, children: text.length > 22 ? `${text.slice(0, 21)}…` : text });
}
var PILL_HEIGHT = 20;
function pillWidth(text) {
  return text.length * 7.6 + 14;
}
function Pill({ text, x: x3 = 0, y: y3, kind }) {
  const width = pillWidth(text);
  return /* @__PURE__ */ a2("g", { class: `pill ${kind}`, transform: `translate(${x3} ${y3})`, children: [
    /* @__PURE__ */ a2("rect", { x: -width / 2, y: -PILL_HEIGHT / 2, width, height: PILL_HEIGHT, rx: 10 }),
    /* @__PURE__ */ a2("text", { y: 4.5, children: text })
  ] });
}
function HealthBar({ share, radius }) {
  const width = Math.max(18, 2 * radius);
  const bar = { x: -width / 2, y: radius + 4, height: 4, rx: 2 };
  return /* @__PURE__ */ a2($, { children: [
    /* @__PURE__ */ a2("rect", { class: "track", ...bar, width }),
    /* @__PURE__ */ a2("rect", { class: classes("health", { low: share < 0.5 }), ...bar, width: width * share })
  ] });
}
function Down({ radius }) {
  return /* @__PURE__ */ a2("g", { class: "posture", transform: `translate(${radius * 0.8} ${radius * 0.6})`, children: [
    /* @__PURE__ */ a2("circle", { r: 7 }),
    /* @__PURE__ */ a2("path", { d: "M-3.5 -2.5L0 1l3.5 -3.5M-3.5 3.5h7" })
  ] });
}
function Marker({ mark, side, scale }) {
  const { kind, icon, label, position, radius } = mark;
  const r3 = Math.max(10, (radius ?? 0) * scale);
  const isThing = kind === "thing";
  return /* @__PURE__ */ a2(At, { point: position, scale, class: `mark ${kind} side-${side}`, children: [
    /* @__PURE__ */ a2("title", { children: label }),
    isThing ? /* @__PURE__ */ a2("rect", { x: -r3, y: -r3 * 0.75, width: 2 * r3, height: 1.5 * r3, rx: r3 / 4 }) : /* @__PURE__ */ a2("circle", { r: r3 }),
    /* @__PURE__ */ a2(Glyph, { icon, size: Math.min(isThing ? 44 : 26, r3 * 1.3) }),
    r3 > 14 && /* @__PURE__ */ a2(Caption, { text: label, y: -r3 * (isThing ? 0.75 : 1) - 5 })
  ] });
}

// src/ui/picker.tsx
function Picker({ legend, options, picked, onPick }) {
  return /* @__PURE__ */ a2("fieldset", { class: "picker", children: [
    /* @__PURE__ */ a2("legend", { children: legend }),
    options.map(([value, label]) => /* @__PURE__ */ a2("label", { children: [
      /* @__PURE__ */ a2("input", { type: "radio", name: legend, checked: value === picked, onChange: act(() => onPick(value)) }),
      /* @__PURE__ */ a2("span", { children: label })
    ] }, value))
  ] });
}

// src/base/geometry.ts
function distance(one, other) {
  return Math.hypot(one[0] - other[0], one[1] - other[1]);
}
function lengthOf(line) {
  return line.reduce((sum, point, index) => sum + distance(point, line[index - 1] ?? point), 0);
}
function between(start, end, share) {
  return [start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share];
}
function pointAlong(line, along) {
  for (const [index, end] of line.entries()) {
    const start = line[index - 1] ?? end;
    const span = distance(start, end);
    if (along < span) return between(start, end, along / span);
    along -= span;
  }
  return line.at(-1);
}
function partOf(line, from, to) {
  const inner = line.filter((_3, index) => {
    const along = lengthOf(line.slice(0, index + 1));
    return from < along && along < to;
  });
  return [pointAlong(line, from), ...inner, pointAlong(line, to)];
}
function nearestAlong(line, point) {
  let [best, gap, walked] = [0, Infinity, 0];
  for (const [index, end] of line.entries()) {
    const start = line[index - 1] ?? end;
    const span = distance(start, end) || 1e-9;
    const ahead = ((point[0] - start[0]) * (end[0] - start[0]) + (point[1] - start[1]) * (end[1] - start[1])) / span;
    const along = clamp(ahead, 0, span);
    const apart = distance(point, between(start, end, along / span));
    if (apart < gap) [best, gap] = [walked + along, apart];
    walked += span;
  }
  return best;
}
function encloses(polygon, [x3, y3]) {
  const crossings = polygon.filter(([x1, y1], index) => {
    const [x22, y22] = polygon.at(index - 1);
    return y1 > y3 !== y22 > y3 && x3 < x1 + (y3 - y1) / (y22 - y1) * (x22 - x1);
  });
  return crossings.length % 2 === 1;
}
function clamp(value, least, most) {
  return Math.min(most, Math.max(least, value));
}
function rounded([x3, y3]) {
  return [Math.round(x3 * 1e3) / 1e3, Math.round(y3 * 1e3) / 1e3];
}
function pathData(line) {
  return line.length ? `M${line.join("L")}` : "";
}

// src/drawing/terrain.tsx
var COVER = {
  none: ["No cover", "À découvert"],
  light: ["Light cover", "Couvert léger"],
  heavy: ["Heavy cover", "Couvert lourd"]
};
var GROUNDS = {
  open: ["Open ground", "Terrain dégagé"],
  difficult: ["Difficult ground", "Terrain difficile"],
  impassable: ["Impassable", "Infranchissable"],
  building: ["Building", "Bâtiment"]
};
var MOST_PROPS = 600;
function kindOf(wall) {
  if (wall.limits_sight) return "outline";
  if (wall.blocks_sight === false) return "low";
  return wall.blocks_move === false ? "screen" : "solid";
}
function Fixtures({ table, game }) {
  const paths = { solid: "", low: "", screen: "", outline: "" };
  for (const wall of table.walls ?? []) paths[kindOf(wall)] += pathData([wall.from, wall.to]);
  return /* @__PURE__ */ a2("g", { children: [
    table.areas?.map((area, _3, all) => /* @__PURE__ */ a2(Patch, { area, game, mostProps: MOST_PROPS / all.length })),
    /* @__PURE__ */ a2("path", { class: "wall-edge", d: paths.solid }),
    /* @__PURE__ */ a2("path", { class: "wall", d: paths.solid }),
    /* @__PURE__ */ a2("path", { class: "low-wall", d: paths.low }),
    /* @__PURE__ */ a2("path", { class: "screen", d: paths.screen }),
    /* @__PURE__ */ a2("path", { class: "outline-wall", d: paths.outline }),
    table.doors?.map((door) => /* @__PURE__ */ a2(Doorway, { door }, door.id))
  ] });
}
function Patch({ area, game, mostProps }) {
  const { polygon, ground = "open", cover = "none" } = area;
  const kind = ground === "impassable" || ground === "building" || cover === "none" ? ground : cover;
  return /* @__PURE__ */ a2("g", { children: [
    /* @__PURE__ */ a2("title", { children: `${term(GROUNDS, ground)} · ${term(COVER, cover)}` }),
    /* @__PURE__ */ a2("path", { class: "area", d: `${pathData(polygon)}z`, fill: kind === "open" ? "none" : `url(#${game}-${kind})` }),
    /* @__PURE__ */ a2(Props, { polygon, game, kind, most: mostProps })
  ] });
}
function Props({ polygon, game, kind, most }) {
  const usual = propSpacing(game, kind);
  if (!usual) return null;
  const [[left2, width], [top, height]] = [0, 1].map((axis) => {
    const values = polygon.map((point) => point[axis]);
    return [Math.min(...values), Math.max(...values) - Math.min(...values)];
  });
  const spacing = Math.max(usual, Math.sqrt(width * height / most), Math.max(width, height) / most);
  const [columns2, rows] = [width, height].map((span) => Math.max(1, Math.floor(span / spacing + 0.25)));
  return Array.from({ length: columns2 * rows }, (_3, index) => {
    const [across, down] = [12.99, 78.23].map(
      (odd) => game === "traveller" ? 0 : Math.sin((index + left2) * odd) * 0.17
    );
    const [x3, y3] = [
      left2 + (index % columns2 + 0.5 + across) * (width / columns2),
      top + (Math.floor(index / columns2) + 0.5 + down) * (height / rows)
    ];
    return encloses(polygon, [x3, y3]) && /* @__PURE__ */ a2("use", { href: `#${game}-${kind}-${index % 3 === 1 ? 1 : 0}`, x: x3, y: y3 });
  });
}
function Doorway({ door: { name, from, to, open: open2, locked } }) {
  const ends = [from, to];
  const d3 = open2 ? pathData([from, between(...ends, 0.14)]) + pathData([between(...ends, 0.86), to]) : pathData(ends);
  const state = open2 ? t2("open", "ouverte") : locked ? t2("locked", "verrouillée") : t2("shut", "fermée");
  return /* @__PURE__ */ a2("g", { children: [
    /* @__PURE__ */ a2("title", { children: `${name ?? t2("Door", "Porte")} · ${state}` }),
    /* @__PURE__ */ a2("path", { class: "door-edge", d: d3 }),
    /* @__PURE__ */ a2("path", { class: "door", d: d3 }),
    locked && !open2 && /* @__PURE__ */ a2("path", { class: "lock", d: d3 })
  ] });
}
function Ground({ table, game, scale, picture }) {
  const { width, height } = table;
  const pixel = Math.min(1.6, Math.max(0.6, scale * Math.max(width, height) / 900)) / scale;
  const fixtures = A2(() => /* @__PURE__ */ a2(Fixtures, { table, game }), [table, game, language]);
  return /* @__PURE__ */ a2("g", { class: classes("terrain", { pictured: picture }), style: `--px:${pixel}px`, children: [
    /* @__PURE__ */ a2("rect", { class: "ground", width, height, fill: `url(#${game}-floor)` }),
    picture && /* @__PURE__ */ a2("image", { href: picture, width, height, preserveAspectRatio: "none" }),
    fixtures
  ] });
}

// src/ui/shield.tsx
var SHIELD_MS = 500;
var place;
var isUp = false;
var timer;
function guardAgainstDoubleTaps() {
  addEventListener("pointerdown", () => isUp || (place = void 0), { capture: true });
  addEventListener("click", notePress, { capture: true });
  addEventListener("keydown", ignoreHeldEnter, { capture: true });
}
function raiseShield() {
  if (!place) return;
  isUp = true;
  clearTimeout(timer);
  timer = setTimeout(lowerShield, SHIELD_MS);
  redraw();
}
function Shield() {
  return isUp ? /* @__PURE__ */ a2("div", { class: "shield", style: place, onPointerDown: raiseShield, onClick: raiseShield }) : null;
}
function lowerShield() {
  isUp = false;
  redraw();
}
function notePress({ target: target2, detail, clientX, clientY }) {
  const isByKeyboard = detail === 0;
  if (isByKeyboard || !target2.closest("a, summary, button:not([data-repeats])")) return;
  place = { left: `${clientX}px`, top: `${clientY}px` };
  raiseShield();
}
function ignoreHeldEnter(event) {
  if (event.key !== "Enter" || !event.repeat) return;
  event.preventDefault();
  event.stopPropagation();
}

// src/ui/dialogs.tsx
var open = [];
var opened = 0;
function ask(title, verb, content) {
  redraw();
  return new Promise((settle) => open.push({ key: opened++, title, verb, content, settle }));
}
function show(title, content) {
  void ask(title, void 0, content);
}
function tell(title, text) {
  show(title, () => /* @__PURE__ */ a2("p", { class: "told", children: text }));
}
function dismissAll() {
  for (const question of open) question.settle(void 0);
  open = [];
}
function Dialogs() {
  return open.map((question) => /* @__PURE__ */ a2(Dialog, { question }, question.key));
}
function Dialog({ question }) {
  const dialog = _2(null);
  d2(() => dialog.current.showModal(), []);
  function end(given) {
    dialog.current?.close();
    open = open.filter((other) => other !== question);
    question.settle(given);
    redraw();
  }
  function submit(event) {
    event.preventDefault();
    end(new FormData(event.currentTarget));
  }
  return /* @__PURE__ */ a2("dialog", { ref: dialog, "aria-label": question.title, onClose: () => end(), children: [
    /* @__PURE__ */ a2("form", { onSubmit: submit, children: [
      /* @__PURE__ */ a2("h2", { children: question.title }),
      question.content(() => end()),
      question.verb && /* @__PURE__ */ a2("button", { class: "primary wide", type: "submit", children: question.verb }),
      /* @__PURE__ */ a2("button", { class: "tool dismiss", type: "button", "aria-label": t2("Close", "Fermer"), onClick: () => end(), children: /* @__PURE__ */ a2(Icon, { name: "close" }) })
    ] }),
    /* @__PURE__ */ a2(Shield, {})
  ] });
}

// src/ui/rules.tsx
var SOURCES = {
  published: ["Published rule", "Règle publiée"],
  reported: ["Rule as others report it", "Règle rapportée"],
  reading: ["Our reading of the text", "Notre lecture du texte"],
  borrowed: ["Borrowed rule", "Règle empruntée"],
  house: ["House rule", "Règle maison"]
};
function Cite({ ruleset, rule: id, children }) {
  const rule = id && catalogue(ruleset)?.rules.find((each) => each.id === id);
  if (!rule) return children ? /* @__PURE__ */ a2("span", { class: "chip", children }) : null;
  const open2 = () => show(term(SOURCES, rule.source), () => /* @__PURE__ */ a2("p", { class: "rule", children: rule.text.split("`").map((part, index) => index % 2 ? /* @__PURE__ */ a2("code", { children: part }) : part) }));
  return /* @__PURE__ */ a2("button", { class: "chip", type: "button", title: rule.text, "data-rule": id, onClick: open2, children: [
    children ?? t2("See the rule", "Voir la règle"),
    rule.source === "house" && /* @__PURE__ */ a2("span", { class: "house", children: [
      /* @__PURE__ */ a2(Icon, { name: "house" }),
      t2("house rule", "règle maison")
    ] })
  ] });
}
function Modifiers({ ruleset, modifiers }) {
  if (!modifiers?.length) return null;
  return /* @__PURE__ */ a2("div", { class: "chips", children: modifiers.map(({ rule, value, label }) => /* @__PURE__ */ a2(Cite, { ruleset, rule, children: [
    /* @__PURE__ */ a2("b", { children: signed(value) }),
    " ",
    label
  ] })) });
}

// src/games/dbg/defensive-fire.tsx
var DEFENSIVE_FIRE = "shooting/defensive-fire";
function defending(planner, view, question) {
  const line = [question.origin, ...question.path];
  const openings = (question.windows ?? []).filter(({ unit }) => planner.commands(unit));
  const shooters = [...new Set(openings.map(({ unit }) => unit))];
  const shots = shooters.flatMap(usualShots);
  let inHand = shots[0];
  const name = (id) => nameOf(unitIn(view, id) ?? { id });
  const fired = () => shots.filter((shot) => shot.isFired);
  const isDouble = ({ opening }) => fired().filter((each) => each.opening.unit === opening.unit).length > 1;
  const openingsOn = ({ unit, target: target2 }) => openings.filter((each) => each.unit === unit && each.target === target2);
  function usualShots(unit) {
    const own = openings.filter((each) => each.unit === unit);
    const best = own.sort((one, other) => other.hit_chance - one.hit_chance)[0];
    const first = { opening: best, at: best.from, isFired: true, isSecond: false };
    const fighter = unitIn(view, unit);
    const hasTwo = fighter?.skills?.includes("double_shot") && !fighter.shots;
    return hasTwo ? [first, { ...first, isFired: false, isSecond: true }] : [first];
  }
  function aim(shot, along, target2 = shot.opening.target) {
    const [nearest2] = openingsOn({ unit: shot.opening.unit, target: target2 }).map((opening) => ({ opening, at: clamp(Math.round(along * 10) / 10, opening.from, opening.to) })).sort((one, other) => Math.abs(one.at - along) - Math.abs(other.at - along));
    Object.assign(shot, nearest2, { isFired: true });
    inHand = shot;
  }
  function slide(shot, wanted) {
    const { at, opening } = shot;
    aim(shot, wanted);
    if (Math.abs(wanted - at) >= 0.15 || shot.at !== at) return;
    const own = openingsOn(opening);
    const next = wanted > at ? own.find(({ from }) => from > at)?.from : own.findLast(({ to }) => to < at)?.to;
    aim(shot, next ?? at);
  }
  function bodyOf2(shot) {
    const { unit, target: target2 } = shot.opening;
    return { unit, target: target2, at: shot.at, skill: isDouble(shot) ? "double_shot" : void 0 };
  }
  function chanceOf2(shot) {
    const { hit_chance } = shot.opening;
    if (isDouble(shot)) return "−1";
    return typeof hit_chance === "number" ? percent(hit_chance) : "?";
  }
  function ShotControls({ shot }) {
    const { unit, target: target2, cover } = shot.opening;
    const label = shot.isSecond ? t2(`${name(unit)}, second shot`, `${name(unit)}, second tir`) : name(unit);
    const targets = [...new Set(openings.filter((each) => each.unit === unit).map((each) => each.target))];
    const toggle = act(() => {
      shot.isFired = !shot.isFired;
      inHand = shot;
    });
    const onSlide = act(
      (event) => slide(shot, event.currentTarget.valueAsNumber)
    );
    return /* @__PURE__ */ a2("div", { class: classes("shooter", { "in-hand": shot === inHand }), children: [
      /* @__PURE__ */ a2("label", { class: "row", children: [
        /* @__PURE__ */ a2("input", { type: "checkbox", checked: shot.isFired, onChange: toggle }),
        /* @__PURE__ */ a2("b", { children: label }),
        /* @__PURE__ */ a2("small", { class: "grow", children: `${t2("after", "après")} ${planner.length(shot.at)} · ${term(COVER, cover)}` }),
        shot.isFired && /* @__PURE__ */ a2("span", { class: "percent", children: chanceOf2(shot) })
      ] }),
      /* @__PURE__ */ a2(
        "input",
        {
          type: "range",
          min: 0,
          max: lengthOf(line).toFixed(1),
          step: 0.1,
          value: shot.at,
          "aria-label": t2(`Where on the path ${label} fires`, `Où ${label} tire sur le trajet`),
          onInput: onSlide
        }
      ),
      targets.length > 1 && /* @__PURE__ */ a2(
        Picker,
        {
          legend: t2(`Target of ${label}`, `${label} : cible`),
          options: targets.map((id) => [id, name(id)]),
          picked: target2,
          onPick: (picked) => aim(shot, shot.at, picked)
        }
      )
    ] });
  }
  function Aim({ shot, scale }) {
    const point = pointAlong(line, shot.at);
    return /* @__PURE__ */ a2($, { children: [
      /* @__PURE__ */ a2("path", { class: "sight open", d: pathData([placeOf(unitIn(planner.view, shot.opening.unit)), point]) }),
      /* @__PURE__ */ a2(At, { point, scale, class: "aim", children: [
        /* @__PURE__ */ a2("circle", { r: 7 }),
        shot === inHand && /* @__PURE__ */ a2(Pill, { text: chanceOf2(shot), y: -24, kind: "odds" })
      ] })
    ] });
  }
  const fire = () => planner.play({ operation: DEFENSIVE_FIRE, body: { pending_id: question.id, shots: fired().map(bodyOf2) } });
  return {
    replaces: [DEFENSIVE_FIRE],
    isForTheSide: true,
    points: [...line, ...planner.units.filter(({ id }) => shooters.includes(id)).map(placeOf)],
    panel: () => /* @__PURE__ */ a2($, { children: [
      /* @__PURE__ */ a2("p", { class: "hint", children: [
        t2(
          "Tap his path, or slide, to pick the moment. ",
          "Touchez son trajet, ou glissez, pour choisir l’instant. "
        ),
        /* @__PURE__ */ a2(Cite, { ruleset: "dbg", rule: "dbg.shot.defensive" })
      ] }),
      shots.map((shot) => /* @__PURE__ */ a2(ShotControls, { shot }))
    ] }),
    verdict: () => /* @__PURE__ */ a2("button", { class: "primary grow", disabled: !fired().length, onClick: fire, children: t2("Fire", "Tirer") }),
    tapped(point, unit) {
      const own = shots.find(({ opening }) => opening.unit === unit?.id);
      if (own) inHand = own;
      else if (inHand && (!unit || unit.id === question.mover)) aim(inHand, nearestAlong(line, point));
      else return false;
      return true;
    },
    overlay(scale) {
      const mover = unitIn(planner.view, question.mover);
      return /* @__PURE__ */ a2($, { children: [
        /* @__PURE__ */ a2("path", { class: "way", d: pathData(line) }),
        mover && /* @__PURE__ */ a2(At, { point: line.at(-1), scale, class: "ghost", children: /* @__PURE__ */ a2(
          Counter,
          {
            side: sideNumber(planner.view, mover.side),
            icon: planner.style.iconOf(mover),
            radius: radiusOf(mover, scale)
          }
        ) }),
        inHand && openingsOn(inHand.opening).map(({ from, to }) => /* @__PURE__ */ a2("path", { class: "window", d: pathData(partOf(line, from, to)) })),
        fired().map((shot) => /* @__PURE__ */ a2(Aim, { shot, scale }))
      ] });
    }
  };
}

// src/games/dbg/desk.tsx
var PAIRED_MOVE = "movement/paired-move";
function dbgDesk(planner) {
  const view = planner.view;
  if (!view.pending) return pairing(planner);
  return view.pending.kind === "defensive_fire" ? defending(planner, view, view.pending) : {};
}
function pairing(planner) {
  let companion = "";
  function companions() {
    const moves = planner.choices.filter(({ operation }) => operation === PAIRED_MOVE);
    return [...new Set(moves.map(({ body }) => body.companion))];
  }
  function change(picked) {
    companion = picked;
    planner.clear();
  }
  return {
    replaces: [PAIRED_MOVE],
    panel() {
      const others = companions().map((id) => {
        const name = nameOf(unitIn(planner.view, id));
        return [id, t2(`With ${name}`, `Avec ${name}`)];
      });
      if (!others.length) return null;
      return /* @__PURE__ */ a2(
        Picker,
        {
          legend: t2("He moves", "Il se déplace"),
          options: [["", t2("Alone", "Seul")], ...others],
          picked: companions().includes(companion) ? companion : "",
          onPick: change
        }
      );
    },
    moveAlong(unit, path) {
      const isPaired = companions().includes(companion);
      return {
        operation: isPaired ? PAIRED_MOVE : MOVE,
        body: { unit: unit.id, path, ...isPaired ? { companion } : {} },
        verb: t2("Move here", "Aller ici"),
        lines: [{ unit: unit.id, points: [placeOf(unit), ...path] }]
      };
    }
  };
}

// src/games/rulings.ts
function whole(name, label, value, least = 0, most = 100) {
  return { name, label, value, range: [least, most] };
}

// src/games/dbg/rulings.ts
var dbgRulings = {
  statuses: ["active", "retreating", "out", "fled"],
  damage: () => [whole("impact", "Impact", 4)],
  profile: (unit) => [
    { ...whole("move", t2("Move (cm)", "Mvt (cm)"), unit.move), isLength: true },
    whole("shooting", t2("Shooting", "Tir"), unit.shooting),
    whole("melee", t2("Melee", "Mêlée"), unit.melee),
    whole("morale", t2("Morale", "Moral"), unit.morale),
    whole("protection", t2("Armour", "Armure"), unit.protection),
    { name: "wounded", label: t2("Wounded", "Blessé"), value: Boolean(unit.wounded) }
  ],
  object: () => ({ name: t2("Chest", "Coffre"), fields: [] })
};

// src/play/style.ts
var YES_OR_NO = { true: ["Yes", "Oui"], false: ["No", "Non"] };
var isTrue = (value) => value === "true";
var isPositive = (value) => Number(value) > 0;
function knownChances(style, odds) {
  const chances = odds ? style.chances(odds) : [];
  return chances.flatMap(({ label, chance }) => chance === void 0 ? [] : [{ label, chance }]);
}

// src/games/dbg/style.ts
var MISSILE_WEAPONS = {
  bow: ["Bow", "Arc"],
  sling: ["Sling", "Fronde"],
  light_javelin: ["Light javelin", "Javelot léger"],
  heavy_javelin: ["Heavy javelin", "Javelot lourd"],
  manuballista: ["Manuballista", "Manubaliste"],
  scorpio: ["Scorpio", "Scorpion"]
};
var MELEE_WEAPONS = {
  sword: ["Sword", "Épée"],
  spear: ["Spear", "Lance"],
  knife: ["Knife", "Couteau"]
};
var SKILLS = {
  charging_throw: ["Charging throw", "Tir en charge"],
  gae_bolga: ["Gae bolga", "Gae bolga"],
  double_shot: ["Double shot", "Tir double"],
  paired_move: ["Paired move", "Mouvement à deux"]
};
var ARMS = {
  bow: "bow",
  sling: "sling",
  manuballista: "engine",
  scorpio: "engine",
  heavy_javelin: "shield",
  light_javelin: "javelin"
};
var dbgStyle = {
  blurb: () => t2(
    "Ambushes of the Gallic War. Loose your arrows as they charge.",
    "Embuscades de la guerre des Gaules. Tirez pendant qu’ils chargent."
  ),
  turnName: () => t2("Turn", "Tour"),
  terms: {
    ...YES_OR_NO,
    movement: ["Move and shoot", "Mouvement et tir"],
    melee: ["Melee", "Mêlée"],
    morale: ["Morale", "Moral"],
    active: ["Standing", "Debout"],
    retreating: ["Retreating", "En retraite"],
    out: ["Out of action", "Hors de combat"],
    fled: ["Fled", "En fuite"],
    miss: ["Missed", "Manqué"],
    unhurt: ["Unhurt", "Indemne"],
    wounded: ["Wounded", "Blessé"],
    attacker: ["Attacker", "Attaquant"],
    defender: ["Defender", "Défenseur"],
    tie: ["Tie", "Égalité"]
  },
  fallen: ["out", "fled"],
  rolled: [
    "shooting/shot",
    "shooting/defensive-fire",
    "actions/melee",
    "actions/manoeuvre",
    "actions/spot",
    "morale/rally"
  ],
  isEnding: ({ operation, body }) => operation === "actions/end-activation" || body.shots?.length === 0,
  imports: ["map", "scene", "roster"],
  iconOf({ troop, command, missile_weapon }) {
    if (troop === "cavalry" || troop === "chariot") return troop === "cavalry" ? "horse" : "wheel";
    return command ? "star" : ARMS[missile_weapon ?? ""] ?? (troop ? "blade" : "unknown");
  },
  healthOf: (unit) => unit.wounded ? 0.45 : void 0,
  factsOf(unit, view) {
    if (!unit.troop) return [];
    const move = view.phase === "movement" && unit.may_activate ? unit.move_left : unit.move;
    return [
      [t2("Move", "Mvt"), `${figure(move ?? 0)} cm`],
      [t2("Shooting", "Tir"), `${unit.shooting}`],
      [t2("Melee", "Mêlée"), `${unit.melee}`],
      [t2("Morale", "Moral"), `${unit.morale}`],
      [t2("Armour", "Armure"), `${unit.protection}`]
    ];
  },
  tagsOf: (unit) => [
    unit.missile_weapon && `${unit.own_missile_weapon?.name ?? term(MISSILE_WEAPONS, unit.missile_weapon)} ${figure(unit.range ?? 0)} cm`,
    unit.melee_weapon && (unit.own_melee_weapon?.name ?? term(MELEE_WEAPONS, unit.melee_weapon)),
    ...(unit.skills ?? []).map((skill) => term(SKILLS, skill)),
    unit.wounded && t2("Wounded", "Blessé"),
    unit.fixed && t2("In contact", "Au contact"),
    unit.shots && t2("Has shot", "A tiré"),
    unit.reloading && t2("Reloading", "Recharge"),
    unit.carrying && t2("Carries a chest", "Porte un coffre")
  ].filter((tag) => typeof tag === "string"),
  isSpent: (unit, view) => view.phase === "movement" && Boolean(unit.activated),
  isReady: (unit, view) => Boolean(unit.may_activate) && [null, unit.id].includes(view.active),
  marks(view) {
    const goals = view.sides.flatMap(
      ({ id, goal }) => goal?.point ? [
        {
          kind: "goal",
          icon: "flag",
          label: t2("Objective", "Objectif"),
          position: goal.point,
          radius: goal.radius,
          side: id
        }
      ] : []
    );
    const isShared = goals.length > 1 && goals.every(({ position }) => `${position}` === `${goals[0].position}`);
    return [
      ...isShared ? [{ ...goals[0], side: null }] : goals,
      ...view.objects.map((each) => ({
        kind: "thing",
        icon: "chest",
        label: nameOf(each),
        position: each.position,
        radius: 1.2
      }))
    ];
  },
  aimOf(side, view) {
    const goal = view.sides.find((each) => each.id === side)?.goal;
    const aims = {
      hold: t2("Hold the objective.", "Tenir l’objectif."),
      reach: t2(`Get ${goal?.count} to the objective.`, `En amener ${goal?.count} à l’objectif.`),
      load: t2("Load the chest on a mount.", "Charger le coffre sur une monture."),
      survive: t2("Hold out to the last turn.", "Tenir jusqu’au dernier tour.")
    };
    return aims[goal?.kind ?? ""] ?? t2("Break the enemy.", "Briser l’ennemi.");
  },
  victoryOf(side, view) {
    const kind = view.sides.find((each) => each.id === side)?.goal?.kind;
    if (kind === "hold") return t2("They held the objective at the end.", "Ce camp tenait l’objectif à la fin.");
    if (kind === "reach") return t2("Enough of them reached the objective.", "Ce camp a atteint l’objectif en nombre.");
    if (kind === "load") return t2("They loaded the chest on a mount.", "Ce camp a chargé le coffre sur une monture.");
    return t2("They held out to the last turn.", "Ce camp a tenu jusqu’au dernier tour.");
  },
  question(view) {
    if (view.pending.kind !== "defensive_fire") return void 0;
    const mover = nameOf(unitIn(view, view.pending.mover) ?? { id: "?" });
    return t2(`${mover} is moving. Fire?`, `${mover} se déplace. Tirer ?`);
  },
  chances: (odds) => [
    { label: t2("to hit", "de toucher"), chance: chanceOf(odds, "hit", isTrue) },
    {
      label: t2("to wound", "de blesser"),
      chance: odds.odds?.hit && chanceOf(odds, "result", (result) => result === "wounded" || result === "out")
    },
    { label: t2("to win", "de gagner"), chance: chanceOf(odds, "winner", (winner) => winner === "attacker") },
    { label: t2("to lose", "de perdre"), chance: chanceOf(odds, "winner", (winner) => winner === "defender") },
    {
      label: t2("to pass", "de réussir"),
      chance: chanceOf(odds, "passed", isTrue) ?? chanceOf(odds, "success", isTrue)
    }
  ]
};

// src/games/sum.ts
function profiled(member, legend, fields, needs = "id") {
  return {
    legend,
    fromProfile: (profile) => profile[needs] ? { [member]: profile } : void 0,
    fields: fields.map((field) => ({ ...field, path: `${member}.${field.path}` }))
  };
}

// src/games/dbg/sums.ts
var TROOPS = {
  infantry: ["On foot", "À pied"],
  cavalry: ["Cavalry", "Cavalier"],
  chariot: ["Chariot", "Char"]
};
function dbgSums() {
  const value = (path, label) => ({ path, label, value: 5, least: 0, most: 20 });
  const wounded = { path: "wounded", label: t2("Wounded", "Blessé"), value: false };
  const protection = {
    path: "protection",
    label: t2("Armour", "Armure"),
    value: 1,
    unstated: 0,
    least: 0,
    most: 2
  };
  const duellist = [
    value("melee", t2("Melee", "Mêlée")),
    { path: "melee_weapon", label: t2("Weapon", "Arme"), value: "sword", unstated: "knife", options: MELEE_WEAPONS },
    protection,
    { path: "troop", label: t2("Troop", "Troupe"), value: "infantry", options: TROOPS },
    { path: "extra_friends", label: t2("Extra friends", "Amis en renfort"), value: 0, least: 0, most: 5 },
    { path: "charged", label: t2("Charged", "A chargé"), value: false },
    wounded
  ];
  return [
    {
      operation: "shooting/shot",
      title: t2("Shot", "Tir"),
      charts: { result: t2("The target is", "La cible est") },
      groups: [
        profiled(
          "shooter",
          t2("Shooter", "Tireur"),
          [
            value("shooting", t2("Shooting", "Tir")),
            { path: "missile_weapon", label: t2("Weapon", "Arme"), value: "bow", options: MISSILE_WEAPONS },
            wounded
          ],
          "missile_weapon"
        ),
        profiled("target", t2("Target", "Cible"), [protection, wounded]),
        {
          legend: "Situation",
          fields: [
            { path: "distance", label: "Distance (cm)", value: 10, least: 0 },
            { path: "cover", label: t2("Cover", "Couvert"), value: "none", options: COVER }
          ]
        }
      ]
    },
    {
      operation: "actions/melee",
      title: t2("Melee", "Mêlée"),
      charts: { winner: t2("Winner", "Vainqueur"), result: t2("The loser is", "Le perdant est") },
      groups: [
        profiled("attacker", t2("Attacker", "Attaquant"), duellist),
        profiled("defender", t2("Defender", "Défenseur"), duellist)
      ]
    },
    {
      operation: "morale/test",
      title: t2("Morale", "Moral"),
      charts: { passed: t2("He holds", "Il tient") },
      groups: [
        profiled("fighter", t2("Fighter", "Combattant"), [value("morale", t2("Morale", "Moral")), wounded]),
        {
          legend: "Situation",
          fields: [{ path: "officer_near", label: t2("An officer is near", "Un officier est proche"), value: false }]
        }
      ]
    }
  ];
}

// src/games/names.ts
var FRENCH = new Map(
  Object.entries({
    // Traveller's profiles and weapons
    Officer: "Officier",
    Trooper: "Soldat",
    Breacher: "Sapeur",
    Marksman: "Tireur d’élite",
    Medic: "Médecin",
    Technician: "Technicien",
    "Hull stalker": "Rôdeur de coque",
    Claws: "Griffes",
    "Deck carbine": "Carabine de bord",
    "Dockside pistol": "Pistolet de docker",
    "Hatch axe": "Hache d’abordage",
    Jolter: "Électrocuteur",
    "Rigging knife": "Couteau de gabier",
    "Rivet gun": "Canon à rivets",
    "Survey laser": "Laser d’arpenteur",
    "Throwing charge": "Charge à lancer",
    // De Bello Gallico's profiles
    Skirmisher: "Tirailleur",
    Slinger: "Frondeur",
    "Gallic warrior": "Guerrier gaulois",
    Legionary: "Légionnaire",
    Horseman: "Cavalier",
    Chariot: "Char",
    // Epic's profiles and formations
    "Tactical Marine": "Marine Tactique",
    "Ork Boy": "Boy Ork",
    Guardian: "Gardien",
    Guardsman: "Garde Impérial",
    "Marine bike": "Moto Space Marine",
    "Attack bike": "Moto d’assaut",
    "Ork bike": "Moto Ork",
    "Ork buggy": "Buggy Ork",
    Jetbike: "Motojet",
    "War Walker": "Marcheur de combat",
    Sentinel: "Sentinelle",
    Armour: "Blindés",
    "Attack bikes": "Motos d’assaut",
    Bikes: "Motos",
    Jetbikes: "Motojets",
    Sentinels: "Sentinelles",
    Squad: "Escouade",
    Survivors: "Survivants",
    Walkers: "Marcheurs"
  }).map(([english, french]) => [english.toLowerCase(), french])
);
function ownName({ id, name }) {
  const english = name ?? spelledOut((id ?? "").replaceAll(".", " "));
  if (language === "en") return english;
  return english.replace(/^.*?(?=( \d+)?$)/, (stem) => FRENCH.get(stem.toLowerCase()) ?? stem);
}

// src/games/epic/style.ts
var ORDERS = {
  advance: ["Advance", "Avance"],
  charge: ["Charge", "Charge"],
  first_fire: ["First Fire", "Tir Appuyé"],
  fall_back: ["Fall Back", "Repli"]
};
function formationOf(view, unit) {
  return unit?.formation && Object.hasOwn(view.formations, unit.formation) ? view.formations[unit.formation] : void 0;
}
var epicStyle = {
  blurb: () => t2(
    "Secret orders, fast bikes, and crews who fight on from the wreck.",
    "Ordres secrets, motos lancées, et des équipages qui survivent à l’épave."
  ),
  turnName: () => t2("Turn", "Tour"),
  terms: {
    ...YES_OR_NO,
    orders: ["Orders", "Ordres"],
    movement: ["Movement", "Mouvement"],
    first_fire: ["First Fire", "Tir Appuyé"],
    close_combat: ["Close combat", "Corps à corps"],
    advance_fire: ["Advance fire", "Tir en Avance"],
    end: ["End phase", "Phase finale"],
    active: ["In play", "En jeu"],
    destroyed: ["Destroyed", "Détruit"],
    abandoned: ["Abandoned", "Abandonné"],
    routed: ["Routed", "En déroute"],
    attacker: ["Attacker", "Attaquant"],
    defender: ["Defender", "Défenseur"],
    tie: ["Tie", "Égalité"],
    holds: ["Holds", "Tient"],
    falls_back: ["Falls back", "Se replie"],
    rallies: ["Rallies", "Se rallie"],
    routs: ["Routs", "Déroute"]
  },
  fallen: ["destroyed", "abandoned", "routed"],
  rolled: ["shooting/fire", "shooting/overwatch", "actions/close-combat", "morale/test"],
  isEnding: ({ body }) => (body.moves ?? body.shots)?.length === 0,
  imports: ["map", "scene", "roster"],
  hasSecrets: true,
  enlisted: ({ id }) => ({ formation: id }),
  iconOf({ kind, open: open2, move, attacks }) {
    if (kind === "heavy_vehicle") return "tank";
    if (kind === "light_vehicle") return open2 && (move ?? 0) > 12.5 ? "bike" : "walker";
    return kind || attacks !== void 0 ? "helmet" : "unknown";
  },
  factsOf: (unit) => unit.kind ? [
    [t2("Move", "Mvt"), `${figure(unit.move ?? 0)} cm`],
    [t2("Save", "Sauv."), unit.save ? `${unit.save}+` : "–"],
    [t2("Assault", "VA"), signed(unit.assault ?? 0)],
    [t2("To hit", "Touche"), `${unit.attacks} × ${unit.to_hit}+`],
    [t2("Range", "Portée"), `${figure(unit.range ?? 0)} cm`]
  ] : [],
  tagsOf(unit, view) {
    const formation = formationOf(view, unit);
    return [
      formation && `${ownName({ id: formation.id })}${formation.order ? ` · ${term(ORDERS, formation.order)}` : ""}`,
      formation?.broken && t2("Broken", "Brisée"),
      formation?.demoralised && t2("Demoralised", "Démoralisée"),
      unit.pinned && t2("Pinned", "Cloué au sol"),
      unit.skimmer && t2("Skimmer", "Antigrav"),
      unit.touching?.length && t2("In contact", "Au contact")
    ].filter((tag) => typeof tag === "string");
  },
  postureOf: (unit) => unit.pinned ? t2("Pinned", "Cloué au sol") : void 0,
  isSpent: (unit, view) => Boolean(formationOf(view, unit)?.has_acted),
  isReady: (unit, view) => view.phase !== "close_combat" && Boolean(formationOf(view, unit)?.to_act),
  marks: (view) => (view.objects ?? []).map((each) => ({
    kind: "goal",
    icon: "flag",
    label: nameOf(each),
    position: each.position,
    radius: each.radius,
    side: each.holder
  })),
  aimOf(side, view) {
    if (!view.objects.length) return t2("Destroy the enemy.", "Détruire l’ennemi.");
    const points = view.sides.find((each) => each.id === side)?.points ?? 0;
    return t2(`Hold the objectives. Points held: ${points}.`, `Tenir les objectifs. Points tenus : ${points}.`);
  },
  victoryOf(side, view) {
    const own = view.sides.find(({ id }) => id === side)?.points ?? 0;
    const next = Math.max(...view.sides.filter(({ id }) => id !== side).map(({ points }) => points ?? 0));
    return t2(
      `Points for objectives after the last turn: ${own} to ${next}.`,
      `Points d’objectifs après le dernier tour : ${own} à ${next}.`
    );
  },
  question({ overwatch }) {
    const name = overwatch && ownName({ id: overwatch.formation });
    return name ? t2(`${name}: on the move. Fire?`, `${name} : en mouvement. Tirer ?`) : void 0;
  },
  groupOf: (unit, view) => view.phase.endsWith("_fire") && unit.formation ? ownName({ id: unit.formation }) : void 0,
  targetOf: ({ body }) => body.target ?? body.shots?.[0]?.target,
  chances: (odds) => [
    {
      label: t2("to destroy", "de détruire"),
      chance: chanceOf(odds, "destroyed", (value) => value === "true" || isPositive(value))
    },
    { label: t2("to hit", "de toucher"), chance: chanceOf(odds, "hits", isPositive) },
    { label: t2("to win", "de gagner"), chance: chanceOf(odds, "winner", (winner) => winner === "attacker") },
    { label: t2("to lose", "de perdre"), chance: chanceOf(odds, "winner", (winner) => winner === "defender") },
    {
      label: t2("to pass", "de réussir"),
      chance: chanceOf(odds, "result", (result) => result === "holds" || result === "rallies")
    }
  ]
};

// src/games/epic/formations.ts
function viewOf(planner) {
  return planner.view;
}
function selectedFormation(planner) {
  const formation = formationOf(viewOf(planner), planner.selected);
  return formation?.to_act ? formation : void 0;
}

// src/games/epic/fire.tsx
function firing(planner) {
  const targets = /* @__PURE__ */ new Map();
  function aim(formation, unit, target2) {
    targets.set(unit, target2);
    const shots = formation.units.flatMap((id) => targets.get(id) ? [{ unit: id, target: targets.get(id) }] : []);
    planner.propose({
      operation: "shooting/fire",
      body: { formation: formation.id, shots },
      verb: t2("Fire", "Feu"),
      lines: [],
      sights: shots.map((shot) => [shot.unit, shot.target]),
      sharedBy: formation.units
    });
  }
  return {
    cleared: () => targets.clear(),
    extras() {
      const formation = selectedFormation(planner);
      if (!formation || !planner.choices.length) return null;
      if (!planner.choices.some((choice) => planner.targetOf(choice)))
        return /* @__PURE__ */ a2("p", { class: "hint", children: t2("This formation has no target.", "Cette formation n’a pas de cible.") });
      const enemies = planner.units.filter((unit) => unit.side !== formation.side && !planner.isFallen(unit));
      return /* @__PURE__ */ a2("details", { children: [
        /* @__PURE__ */ a2("summary", { children: t2("Pick each model’s target", "Choisir la cible de chaque figurine") }),
        /* @__PURE__ */ a2("div", { class: "fields", children: formation.units.map((id) => /* @__PURE__ */ a2("label", { class: "field", children: [
          nameOf(unitIn(planner.view, id)),
          /* @__PURE__ */ a2(
            "select",
            {
              value: targets.get(id) ?? "",
              onChange: (event) => aim(formation, id, event.currentTarget.value),
              children: [
                /* @__PURE__ */ a2("option", { value: "", children: t2("Holds fire", "Ne tire pas") }),
                enemies.map((enemy) => /* @__PURE__ */ a2("option", { value: enemy.id, children: nameOf(enemy) }, enemy.id))
              ]
            }
          )
        ] }, id)) })
      ] });
    }
  };
}

// src/games/epic/move.tsx
var ON_FOOT = "helmet";
function moving(planner) {
  let grip = "formation";
  let moves = /* @__PURE__ */ new Map();
  const model = (id) => unitIn(viewOf(planner), id);
  const dismounts = () => Boolean(moves.get(planner.selected?.id ?? "")?.dismount);
  const isCrewInHand = () => grip === "crew" && dismounts();
  const change = (unit, changes) => moves.set(unit, { unit, ...moves.get(unit), ...changes });
  function draft(last, planned = moves) {
    const formation = formationOf(viewOf(planner), model(last));
    const listed = [...(formation?.units ?? []).filter((id) => id !== last), last].flatMap((id) => planned.get(id) ?? []).filter((move) => move.path || move.dismount);
    const lines2 = listed.flatMap(({ unit, path = [], dismount, crew_paths = [] }) => {
      const points = [placeOf(model(unit)), ...path];
      return [
        { unit, points, icon: dismount && !crew_paths.length ? ON_FOOT : void 0 },
        ...crew_paths.map((walk) => ({ points: [points.at(-1), ...walk], icon: ON_FOOT }))
      ];
    });
    return {
      operation: MOVE,
      body: { formation: formation?.id, moves: listed },
      verb: t2("Confirm the move", "Confirmer le mouvement"),
      lines: lines2,
      sharedBy: formation?.units ?? [last]
    };
  }
  function sendCrew(vehicle, path) {
    const [via, [x3, y3]] = [path.slice(0, -1), path.at(-1)];
    const apart = (viewOf(planner).options.infantry_base ?? 1) * 11 / 10;
    const crew = vehicle.crew ?? 0;
    change(vehicle.id, {
      crew_paths: Array.from({ length: crew }, (_3, index) => [
        ...via,
        rounded([x3, y3 + (index - (crew - 1) / 2) * apart])
      ])
    });
  }
  function sendModels(leader, path) {
    const [x3, y3] = placeOf(leader);
    const formation = grip === "formation" ? formationOf(viewOf(planner), leader) : void 0;
    for (const id of formation?.units ?? [leader.id]) {
      if (id !== leader.id && !model(id).move_left) continue;
      const [ownX, ownY] = placeOf(model(id));
      change(id, {
        path: path.map((point) => rounded([point[0] + ownX - x3, point[1] + ownY - y3])),
        crew_paths: void 0
      });
    }
  }
  function toggleDismount(unit) {
    const dismount = !moves.get(unit)?.dismount;
    change(unit, { dismount, crew_paths: void 0 });
    if (!dismount && grip === "crew") grip = "model";
    planner.propose(draft(planner.selected?.id ?? unit));
  }
  async function shortened() {
    const [before, leader, cut] = [planner.draft, planner.selected.id, new Map(moves)];
    async function legalPart(move) {
      const preview = await planner.askPreview(draft(move.unit, new Map(cut).set(move.unit, move)));
      return preview.legal_path ?? [];
    }
    const leaderFirst = [...cut.values()].sort(
      (one, other) => Number(other.unit === leader) - Number(one.unit === leader)
    );
    for (const move of leaderFirst) {
      const path = move.path && await legalPart({ ...move, crew_paths: void 0 });
      const walks = [];
      for (const walk of move.crew_paths ?? [])
        walks.push(await legalPart({ ...move, path, crew_paths: [...walks, walk] }));
      cut.set(move.unit, { ...move, path, crew_paths: move.crew_paths && walks });
    }
    if (planner.draft !== before) return void 0;
    moves = cut;
    return draft(leader);
  }
  function Dismounting({ riders }) {
    return /* @__PURE__ */ a2("fieldset", { class: "picker several", children: [
      /* @__PURE__ */ a2("legend", { children: [
        t2("Then dismount ", "Puis pied à terre "),
        /* @__PURE__ */ a2(Cite, { ruleset: "epic", rule: "epic.dismount" })
      ] }),
      riders.map((rider) => /* @__PURE__ */ a2("label", { children: [
        /* @__PURE__ */ a2(
          "input",
          {
            type: "checkbox",
            checked: Boolean(moves.get(rider.id)?.dismount),
            onChange: () => toggleDismount(rider.id)
          }
        ),
        /* @__PURE__ */ a2("span", { children: nameOf(rider) })
      ] }, rider.id))
    ] });
  }
  return {
    shortened,
    dismountsAfter: () => isCrewInHand() ? moves.get(planner.selected.id)?.path ?? [] : void 0,
    cleared() {
      moves.clear();
      if (grip === "crew") grip = "formation";
    },
    moveAlong(unit, path) {
      if (isCrewInHand()) sendCrew(unit, path);
      else sendModels(unit, path);
      return draft(unit.id);
    },
    /** A crew walks so short a way that a tap for it often falls beside a model. */
    tapped(point) {
      if (isCrewInHand()) planner.pointTo(point);
      return isCrewInHand();
    },
    panel() {
      const formation = selectedFormation(planner);
      const members = formation?.units.map(model) ?? [];
      const riders = members.filter((each) => each.can_dismount);
      const grips = [
        ["formation", t2("Formation", "La formation")],
        ["model", t2("One model", "Une figurine")]
      ];
      if (dismounts()) grips.push(["crew", t2("Its crew", "Son équipage")]);
      const hasChoice = members.some((each) => each.move_left) && (members.length > 1 || dismounts());
      return /* @__PURE__ */ a2($, { children: [
        hasChoice && /* @__PURE__ */ a2(
          Picker,
          {
            legend: t2("What you move", "Vous déplacez"),
            options: grips,
            picked: grip,
            onPick: (picked) => grip = picked
          }
        ),
        isCrewInHand() && /* @__PURE__ */ a2("p", { class: "hint", children: t2("Tap where the crew walks to.", "Touchez l’endroit où l’équipage se rend.") }),
        formation?.order === "first_fire" && /* @__PURE__ */ a2("p", { class: "hint", children: t2("Nobody moves on First Fire.", "On ne bouge pas en Tir Appuyé.") }),
        formation?.order === "fall_back" && /* @__PURE__ */ a2("p", { class: "hint", children: t2("Drag it away from the enemy.", "Éloignez-la de l’ennemi.") }),
        riders.length > 0 && /* @__PURE__ */ a2(Dismounting, { riders })
      ] });
    }
  };
}

// src/games/epic/orders.tsx
var GIVE_ORDERS = "actions/orders";
function ordering(planner) {
  const picked = /* @__PURE__ */ new Map();
  function due() {
    const waiting = Object.values(viewOf(planner).formations).filter(
      (each) => each.allowed_orders.length && each.units.every((id) => planner.commands(id))
    );
    return waiting.filter((each) => each.side === waiting[0]?.side).map((each) => ({ ...each, order: picked.get(each.id) ?? each.allowed_orders[0] }));
  }
  const give = () => planner.play({
    operation: GIVE_ORDERS,
    body: { side: due()[0]?.side, orders: due().map(({ id, order }) => ({ formation: id, order })) }
  });
  return {
    replaces: [GIVE_ORDERS],
    isForTheSide: true,
    panel: () => /* @__PURE__ */ a2($, { children: [
      /* @__PURE__ */ a2("p", { class: "hint", children: [
        t2(
          "The enemy learns an order only when its formation acts. ",
          "L’ennemi n’apprend un ordre que lorsque sa formation agit. "
        ),
        /* @__PURE__ */ a2(Cite, { ruleset: "epic", rule: "epic.orders" })
      ] }),
      due().map(({ id, units, allowed_orders, order }) => /* @__PURE__ */ a2(
        Picker,
        {
          legend: `${ownName({ id })} (${units.length})`,
          options: allowed_orders.map((each) => [each, term(ORDERS, each)]),
          picked: order,
          onPick: (each) => picked.set(id, each)
        },
        id
      ))
    ] }),
    verdict: () => due().length > 0 && /* @__PURE__ */ a2("button", { class: "primary grow", onClick: give, children: t2("Give the orders", "Donner les ordres") })
  };
}

// src/games/epic/overwatch.tsx
function watching(planner) {
  const ways = (viewOf(planner).overwatch?.moves ?? []).flatMap(({ unit, path }) => {
    const mover = unitIn(planner.view, unit);
    return mover && path ? [[placeOf(mover), ...path]] : [];
  });
  return { points: ways.flat(), overlay: () => ways.map((way) => /* @__PURE__ */ a2("path", { class: "way", d: pathData(way) })) };
}

// src/games/epic/desk.ts
function epicDesk(planner) {
  const { phase, pending } = planner.view;
  if (pending) return watching(planner);
  if (phase === "orders") return ordering(planner);
  if (phase === "movement") return moving(planner);
  return phase.endsWith("_fire") ? firing(planner) : {};
}

// src/games/epic/rulings.ts
var epicRulings = {
  statuses: ["active", "destroyed"],
  damage: () => [
    whole("hits", t2("Hits", "Touches"), 1, 1, 20),
    whole("save_modifier", t2("Save modifier", "Modif. sauv."), 0, -20, 0)
  ],
  profile: (unit) => [
    { ...whole("move", t2("Move (cm)", "Mvt (cm)"), unit.move), isLength: true },
    whole("assault", t2("Assault", "VA"), unit.assault, -20, 20),
    whole("attacks", t2("Attacks", "Attaques"), unit.attacks, 0, 20),
    whole("to_hit", t2("To hit", "Touche"), unit.to_hit, 1, 20)
  ],
  object: () => ({ name: t2("Objective", "Objectif"), fields: [whole("points", "Points", 1, 0, 1e3)] })
};

// src/games/epic/sums.ts
var KINDS = {
  infantry: ["Infantry", "Infanterie"],
  light_vehicle: ["Light vehicle", "Véhicule léger"],
  heavy_vehicle: ["Heavy vehicle", "Véhicule lourd"]
};
function epicSums() {
  const assault = { path: "assault", label: t2("Assault", "VA"), value: 2, least: -20, most: 20 };
  return [
    {
      operation: "shooting/fire",
      title: t2("Fire", "Tir"),
      charts: { hits: t2("Hits", "Touches"), survivors: t2("Crewmen who survive", "Survivants de l’équipage") },
      groups: [
        profiled("shooter", t2("Shooter", "Tireur"), [
          { path: "attacks", label: t2("Attacks", "Attaques"), value: 2, least: 0, most: 20 },
          { path: "to_hit", label: t2("To hit", "Touche"), value: 5, least: 1, most: 20 },
          { path: "range", label: t2("Range (cm)", "Portée (cm)"), value: 25, least: 0 },
          { path: "save_modifier", label: t2("Save modifier", "Modif. sauv."), value: 0, least: -20, most: 0 }
        ]),
        profiled("target", t2("Target", "Cible"), [
          {
            path: "save",
            label: t2("Save (blank: none)", "Sauv. (vide : aucune)"),
            value: 4,
            least: 1,
            most: 20,
            optional: true
          },
          { path: "kind", label: "Type", value: "light_vehicle", unstated: "infantry", options: KINDS },
          { path: "crew", label: t2("Crew", "Équipage"), value: 2, unstated: 0, least: 0, most: 10 },
          { path: "open", label: t2("Open", "Ouvert"), value: true }
        ]),
        {
          legend: "Situation",
          fields: [
            { path: "distance", label: "Distance (cm)", value: 7, least: 0 },
            { path: "cover", label: t2("Cover", "Couvert"), value: "none", options: COVER }
          ]
        }
      ]
    },
    {
      operation: "actions/close-combat",
      title: t2("Close combat", "Corps à corps"),
      charts: { winner: t2("Winner", "Vainqueur") },
      groups: [
        profiled("attacker", t2("Attacker", "Attaquant"), [assault]),
        profiled("defender", t2("Defender", "Défenseur"), [{ ...assault, value: 1 }]),
        {
          legend: "Situation",
          fields: [
            {
              path: "earlier_attackers",
              label: t2("Earlier attackers", "Attaquants précédents"),
              value: 0,
              least: 0,
              most: 10
            }
          ]
        }
      ]
    },
    {
      operation: "morale/test",
      title: t2("Morale", "Moral"),
      charts: { result: t2("The formation", "La formation") },
      groups: [
        {
          legend: "Formation",
          fields: [
            { path: "morale", label: t2("Morale", "Moral"), value: 4, least: 1, most: 20 },
            { path: "falling_back", label: t2("Falling back", "En repli"), value: false }
          ]
        }
      ]
    }
  ];
}

// src/games/traveller/desk.tsx
var [ASSIGN, ORTILLERY, BLAST] = ["actions/assign", "actions/ortillery", "shooting/blast"];
function travellerDesk(planner) {
  const question = planner.view.pending;
  if (question?.kind === "reaction") return { panel: () => /* @__PURE__ */ a2(ReactionHint, {}) };
  if (!question) return pointing(planner);
  const isSharing = ["bonuses", "penalties"].includes(question.kind);
  return isSharing ? sharingOut(planner, question.id, question.count ?? 0, question.units ?? []) : {};
}
function ReactionHint() {
  return /* @__PURE__ */ a2("p", { class: "hint", children: [
    t2(
      "The odds are the attacker’s. Reacting has a price. ",
      "Ce sont les chances de l’attaquant. Réagir a un prix. "
    ),
    /* @__PURE__ */ a2(Cite, { ruleset: "traveller", rule: "traveller.reaction" })
  ] });
}
function sharingOut(planner, questionId, count, among) {
  const units = [];
  function Share({ id }) {
    const name = nameOf(unitIn(planner.view, id) ?? { id });
    const given = units.filter((each) => each === id).length;
    const takeOne = act(() => units.splice(units.indexOf(id), 1));
    const giveOne = act(() => units.push(id));
    return /* @__PURE__ */ a2("div", { class: "row", children: [
      /* @__PURE__ */ a2("span", { class: "grow", children: name }),
      /* @__PURE__ */ a2(
        "button",
        {
          "data-repeats": true,
          "aria-label": t2(`One less for ${name}`, `Un de moins pour ${name}`),
          disabled: !given,
          onClick: takeOne,
          children: "−"
        }
      ),
      /* @__PURE__ */ a2("output", { children: given }),
      /* @__PURE__ */ a2(
        "button",
        {
          "data-repeats": true,
          "aria-label": t2(`One more for ${name}`, `Un de plus pour ${name}`),
          disabled: units.length >= count,
          onClick: giveOne,
          children: "+"
        }
      )
    ] });
  }
  const place2 = () => planner.play({ operation: ASSIGN, body: { units, pending_id: questionId } });
  return {
    replaces: [ASSIGN],
    panel: () => among.map((id) => /* @__PURE__ */ a2(Share, { id }, id)),
    verdict: () => /* @__PURE__ */ a2("button", { class: "primary grow", onClick: place2, children: t2(`Place ${units.length} of ${count}`, `En placer ${units.length} sur ${count}`) })
  };
}
function aimedCommands({ choices, selected }) {
  const unit = selected?.id;
  const strike = {
    operation: ORTILLERY,
    body: { unit },
    label: t2("Call an orbital strike…", "Demander une frappe orbitale…"),
    hint: t2("Tap the point to strike", "Touchez le point à frapper"),
    verb: t2("Call the strike", "Demander la frappe")
  };
  const weapons = selected?.weapons?.filter((each) => each !== null) ?? [];
  const blasts = weapons.filter(({ id }) => choices.some(({ operation, body }) => operation === BLAST && body.weapon === id)).map((weapon) => ({
    operation: BLAST,
    body: { unit, weapon: weapon.id },
    label: t2(`Aim at any point (${ownName(weapon)})…`, `Viser un point au choix (${ownName(weapon)})…`),
    hint: t2("Tap the point to aim at", "Touchez le point à viser"),
    verb: t2("Fire", "Tirer")
  }));
  return choices.some(({ operation }) => operation === ORTILLERY) ? [strike, ...blasts] : blasts;
}
function pointing(planner) {
  let picked;
  const keyOf2 = ({ operation, body }) => JSON.stringify([operation, body]);
  const isPicked = (aimed) => keyOf2(aimed) === picked;
  const pick = act((aimed) => picked = isPicked(aimed) ? void 0 : keyOf2(aimed));
  return {
    replaces: [ORTILLERY],
    extras: () => aimedCommands(planner).map((aimed) => /* @__PURE__ */ a2("button", { class: "choice", "aria-pressed": isPicked(aimed), onClick: () => pick(aimed), children: isPicked(aimed) ? aimed.hint : aimed.label }, keyOf2(aimed))),
    tapped(point) {
      const aimed = aimedCommands(planner).find(isPicked);
      if (!aimed) return false;
      picked = void 0;
      const { operation, body, verb } = aimed;
      planner.propose({ operation, body: { ...body, point }, verb, lines: [], spot: point });
      return true;
    }
  };
}

// src/games/traveller/rulings.ts
var CHARACTERISTICS = {
  dexterity: ["Dexterity", "Dextérité"],
  strength: ["Strength", "Force"],
  endurance: ["Endurance", "Endurance"],
  intellect: ["Intellect", "Intelligence"],
  education: ["Education", "Éducation"],
  social: ["Social standing", "Statut social"]
};
var SKILLS2 = {
  athletics: ["Athletics", "Athlétisme"],
  "athletics.dexterity": ["Athletics (dexterity)", "Athlétisme (dextérité)"],
  recon: ["Recon", "Reconnaissance"],
  stealth: ["Stealth", "Discrétion"],
  medic: ["Medic", "Médecine"],
  mechanic: ["Mechanic", "Mécanique"],
  vacc_suit: ["Vacc suit", "Scaphandre"],
  "electronics.comms": ["Electronics (comms)", "Électronique (communications)"],
  "tactics.military": ["Tactics (military)", "Tactique (militaire)"],
  telepathy: ["Telepathy", "Télépathie"]
};
var NEVER_CALLED_FOR = /^(gun_combat|heavy_weapons|melee|jack_of_all_trades)/;
var travellerRulings = {
  statuses: ["active", "stunned", "unconscious", "dead"],
  damage: () => [
    { name: "damage", label: t2("Damage", "Dégâts"), value: "1D" },
    whole("ap", t2("Armour ignored", "Armure ignorée"), 0),
    { name: "stun", label: t2("Stun", "Étourdissant"), value: false }
  ],
  check(unit) {
    const own = Object.keys(unit.skills ?? {}).filter((skill) => !NEVER_CALLED_FOR.test(skill));
    const skills = [.../* @__PURE__ */ new Set([...Object.keys(SKILLS2), ...own])].map((id) => [
      id,
      Object.hasOwn(SKILLS2, id) ? term(SKILLS2, id) : spelledOut(id.replace(".", ", "))
    ]);
    return [
      { name: "skill", label: t2("Skill", "Compétence"), options: [["", t2("None", "Aucune")], ...skills] },
      {
        name: "characteristic",
        label: t2("Characteristic", "Caractéristique"),
        options: Object.keys(CHARACTERISTICS).map((id) => [id, term(CHARACTERISTICS, id)])
      },
      whole("difficulty", t2("Difficulty", "Difficulté"), 8, 2, 20)
    ];
  },
  profile: (unit) => [
    whole("protection", t2("Armour", "Armure"), unit.protection),
    { ...whole("move", t2("Move (m)", "Mvt (m)"), unit.move), isLength: true },
    { name: "prone", label: t2("Prone", "À terre"), value: Boolean(unit.prone) }
  ],
  object: () => ({
    name: t2("Vehicle", "Véhicule"),
    fields: [
      whole("protection", t2("Armour", "Blindage"), 0),
      whole("passengers", t2("Passengers", "Passagers"), 0, 0, 19)
    ],
    body({ passengers, ...values }) {
      const seats = Array.from(
        { length: Number(passengers) },
        (_3, index) => `${t2("passenger", "passager")}${index + 1}`
      );
      return { ...values, positions: [t2("driver", "pilote"), ...seats].map((id) => ({ id })) };
    }
  })
};

// src/games/traveller/style.ts
var TALENT = /^(tele|clairvoyance|awareness)/;
var PHYSICAL = ["strength", "dexterity", "endurance"];
function left({ characteristics, damage }, name) {
  const whole2 = characteristics?.[name] ?? 0;
  return [Math.max(0, whole2 - (damage?.[name] ?? 0)), whole2];
}
function tracks(unit) {
  if (unit.hits) return [[t2("Hits", "PV"), Math.max(0, unit.hits - (unit.damage?.hits ?? 0)), unit.hits]];
  const labels = [t2("STR", "FOR"), "DEX", "END"];
  return unit.characteristics ? PHYSICAL.map((name, index) => [labels[index], ...left(unit, name)]) : [];
}
function weaponsOf({ weapons, crewing }, view) {
  const vehicle = view.objects?.find(({ id }) => id === crewing?.vehicle);
  const gun = vehicle?.positions.find(({ id }) => id === crewing?.position)?.weapon;
  return [gun, ...weapons ?? []].flatMap((weapon) => weapon && !weapon.stowed ? [weapon] : []);
}
var travellerStyle = {
  blurb: () => t2(
    "Gunfights in ships’ corridors. Aim, dodge, dive for cover.",
    "Fusillades dans les coursives. Visez, esquivez, plongez à couvert."
  ),
  turnName: () => "Round",
  terms: {
    ...YES_OR_NO,
    actions: ["Actions", "Actions"],
    active: ["Standing", "Debout"],
    stunned: ["Stunned", "Sous le choc"],
    unconscious: ["Unconscious", "Sans connaissance"],
    dead: ["Dead", "Sans vie"]
  },
  fallen: ["unconscious", "dead"],
  rolled: [
    "shooting/attack",
    "shooting/blast",
    ...["melee", "grapple", "react", "first-aid", "bypass", "psionics", "ortillery", "check"].map(
      (name) => `actions/${name}`
    )
  ],
  isEnding: ({ operation }) => operation === "actions/end-turn",
  imports: ["map", "scene", "actor", "roster"],
  iconOf({ skills, weapons, hits, characteristics }) {
    if (!skills && !weapons) return "unknown";
    if (hits) return "claw";
    if (skills?.leadership) return "star";
    if (skills?.medic) return "cross";
    if (characteristics?.psi && Object.keys(skills ?? {}).some((skill) => TALENT.test(skill))) return "mind";
    return !weapons?.[0]?.range ? "blade" : weapons[0].one_handed ? "pistol" : "rifle";
  },
  healthOf(unit) {
    const [now, whole2] = tracks(unit).reduce(([now2, whole3], track) => [now2 + track[1], whole3 + track[2]], [0, 0]);
    return whole2 ? now / whole2 : void 0;
  },
  factsOf(unit) {
    if (!unit.characteristics) return [];
    const acting = [
      ["Actions", "●".repeat(unit.minor_actions_left ?? 0)],
      [t2("Move", "Mvt"), `${figure(unit.move_left ?? 0)} m`]
    ];
    const psi = unit.characteristics.psi ? [["PSI", ...left(unit, "psi")]] : [];
    return [
      ...[...tracks(unit), ...psi].map(([label, now, whole2]) => [
        label,
        now < whole2 ? `${now}/${whole2}` : `${whole2}`
      ]),
      [t2("Armour", "Armure"), `${unit.protection}`],
      ...unit.minor_actions_left ? acting : []
    ];
  },
  tagsOf(unit, view) {
    const target2 = unitIn(view, unit.aim?.target);
    const grapple = view.grapples?.find((pair) => pair.includes(unit.id));
    const opponent = unitIn(
      view,
      grapple?.find((id) => id !== unit.id)
    );
    return [
      ...weaponsOf(unit, view).map(
        ({ name, id, damage, ammo, magazine }) => `${ownName({ id, name })} ${damage}${magazine ? ` · ${ammo ?? magazine}/${magazine}` : ""}`
      ),
      unit.prone && t2("Prone", "À terre"),
      target2 && t2(`Aiming at ${nameOf(target2)} +${unit.aim?.bonus}`, `Vise ${nameOf(target2)} +${unit.aim?.bonus}`),
      unit.reaction_dm && `${t2("Reactions", "Réactions")} ${signed(unit.reaction_dm)}`,
      unit.loses_actions && t2("Loses his next turn", "Perd son prochain tour"),
      unit.leadership?.length && `Leadership ${unit.leadership.map((each) => signed(each.value)).join(" ")}`,
      opponent && t2(`Grappling with ${nameOf(opponent)}`, `Aux prises avec ${nameOf(opponent)}`),
      unit.crewing && t2("In a vehicle", "Dans un véhicule")
    ].filter((tag) => typeof tag === "string");
  },
  postureOf: (unit) => unit.prone ? t2("Prone", "À terre") : void 0,
  isSpent: (unit) => Boolean(unit.has_acted),
  order: (view) => view.order,
  marks: (view) => [
    ...view.sides.flatMap(
      ({ id, goal }) => goal?.point ? [
        {
          kind: "goal",
          icon: "flag",
          label: t2("Objective", "Objectif"),
          position: goal.point,
          radius: goal.radius,
          side: id
        }
      ] : []
    ),
    ...(view.objects ?? []).map((each) => ({
      kind: "thing",
      icon: "tank",
      label: nameOf(each),
      position: each.position,
      radius: 1.2
    })),
    ...(view.smoke ?? []).flatMap(
      ({ point, radius }) => point ? [{ kind: "danger", icon: "hidden", label: t2("Smoke", "Fumée"), position: point, radius }] : []
    ),
    ...(view.dropped ?? []).flatMap(
      ({ point, weapon }) => point && weapon ? [{ kind: "thing", icon: weapon.range ? "pistol" : "blade", label: ownName(weapon), position: point }] : []
    ),
    ...(view.strikes ?? []).map(({ point, side }) => {
      const radius = view.sides.find((each) => each.id === side)?.battery?.blast;
      return { kind: "danger", icon: "target", label: t2("Orbital strike", "Frappe orbitale"), position: point, radius };
    })
  ],
  aimOf(side, view) {
    const kind = view.sides.find((each) => each.id === side)?.goal?.kind;
    if (kind === "hold") return t2("Hold the objective.", "Tenir l’objectif.");
    return kind === "survive" ? t2("Hold out to the last round.", "Tenir jusqu’au dernier round.") : t2("Put the enemy down.", "Mettre l’ennemi hors de combat.");
  },
  victoryOf: (side, view) => view.sides.find((each) => each.id === side)?.goal?.kind === "hold" ? t2("They alone held the objective when the round ended.", "Ce camp tenait seul l’objectif à la fin du round.") : t2("They held out to the last round.", "Ce camp a tenu jusqu’au dernier round."),
  question(view) {
    const { kind, attacker, unit, count } = view.pending;
    if (kind === "bonuses")
      return t2(`Place up to ${count} leadership bonuses.`, `Placez jusqu’à ${count} bonus de Leadership.`);
    if (kind === "penalties")
      return t2(`Place up to ${count} penalties on the enemy.`, `Placez jusqu’à ${count} malus sur l’ennemi.`);
    const [from, to] = [attacker, unit].map((id) => unitIn(view, id)?.name ?? t2("Somebody", "Quelqu’un"));
    if (kind === "grapple") return t2(`${to} wins the grapple. What now?`, `${to} a le dessus. Et maintenant ?`);
    if (kind !== "reaction") return void 0;
    return t2(`${from} attacks ${to}. React?`, `${from} attaque ${to}. Réagir ?`);
  },
  threat: ({ pending }) => pending?.attacker && pending.unit ? [pending.attacker, pending.unit] : void 0,
  chances: (odds) => [
    { label: t2("to hit", "de toucher"), chance: chanceOf(odds, "hits", isPositive) },
    {
      label: t2("to fell", "d’abattre"),
      chance: odds.odds?.hits && chanceOf(odds, "status", (status) => travellerStyle.fallen.includes(status))
    },
    { label: t2("to succeed", "de réussir"), chance: odds.odds?.hits ? void 0 : chanceOf(odds, "success", isTrue) }
  ]
};

// src/games/traveller/sums.ts
var MODES = {
  single: ["Single shot", "Coup par coup"],
  burst: ["Burst", "Rafale"],
  full_auto: ["Full auto", "Automatique"]
};
var NO_REACTION = { none: ["None", "Aucune"], dodge: ["Dodge", "Esquive"] };
var score = (path, label) => ({ path, label, value: 7, least: 0, most: 30 });
var level = (path) => ({
  path,
  label: t2("Skill (blank: none)", "Compétence (vide : aucune)"),
  value: 1,
  least: 0,
  most: 6,
  optional: true
});
var otherDm = () => ({ path: "dm", label: t2("Other DM", "Autre MD"), value: 0, least: -20, most: 20 });
function bestMelee({ skills }) {
  const levels = Object.entries(skills ?? {}).flatMap(([name, value]) => name.startsWith("melee") ? [value] : []);
  return levels.length ? Math.max(...levels) : void 0;
}
function target(reactions, ...more) {
  return {
    legend: t2("Target", "Cible"),
    fromProfile: (profile) => ({ target: { ...profile, skills: { melee: bestMelee(profile) } } }),
    fields: [
      score("target.characteristics.strength", t2("STR", "FOR")),
      score("target.characteristics.dexterity", "DEX"),
      score("target.characteristics.endurance", "END"),
      { path: "target.protection", label: t2("Armour", "Armure"), value: 4, unstated: 0, least: 0, most: 100 },
      {
        path: "target.hits",
        label: t2("Hits (creatures)", "PV (créatures)"),
        value: "",
        least: 1,
        most: 1e3,
        optional: true
      },
      { path: "reaction", label: t2("Reaction", "Réaction"), value: "none", options: reactions },
      ...more
    ]
  };
}
function travellerSums() {
  const damage = t2("Damage", "Dégâts");
  const charts = { damage, status: t2("The target ends up", "État de la cible") };
  return [
    {
      operation: "shooting/attack",
      title: t2("Shot", "Tir"),
      fixed: { weapon: { skill: "gun_combat" } },
      charts,
      groups: [
        {
          legend: t2("Shooter", "Tireur"),
          fields: [
            score("attacker.characteristics.dexterity", "DEX"),
            level("attacker.skills.gun_combat"),
            { path: "aim", label: t2("Aims", "Visées"), value: 0, least: 0, most: 6 },
            otherDm()
          ]
        },
        {
          legend: t2("Weapon", "Arme"),
          fields: [
            { path: "weapon.damage", label: damage, value: "3D", isText: true },
            { path: "weapon.range", label: t2("Range (m)", "Portée (m)"), value: 40, least: 0 },
            { path: "weapon.traits.ap", label: "AP", value: 0, least: 0, most: 100 },
            { path: "weapon.traits.auto", label: "Auto", value: 2, least: 0, most: 10 },
            { path: "weapon.traits.scope", label: t2("Scope", "Lunette"), value: false },
            { path: "mode", label: "Mode", value: "single", options: MODES }
          ]
        },
        target({ ...NO_REACTION, dive: ["Dive", "Plongeon"] }),
        {
          legend: "Situation",
          fields: [
            { path: "distance", label: "Distance (m)", value: 20, least: 0 },
            { path: "cover", label: t2("Cover", "Couvert"), value: "none", options: COVER },
            { path: "target_prone", label: t2("Target prone", "Cible à terre"), value: false }
          ]
        }
      ]
    },
    {
      operation: "actions/melee",
      title: t2("Melee", "Mêlée"),
      fixed: { weapon: { skill: "melee" } },
      charts,
      groups: [
        {
          legend: t2("Attacker", "Attaquant"),
          fields: [
            score("attacker.characteristics.strength", t2("STR", "FOR")),
            score("attacker.characteristics.dexterity", "DEX"),
            level("attacker.skills.melee"),
            { path: "weapon.damage", label: damage, value: "2D+2", isText: true },
            otherDm()
          ]
        },
        target(
          { ...NO_REACTION, parry: ["Parry", "Parade"] },
          { ...level("target.skills.melee"), label: t2("Melee, to parry", "Mêlée, pour parer") }
        )
      ]
    },
    {
      operation: "actions/check",
      title: t2("Check", "Test"),
      fixed: { skill: "any", characteristic: "intellect" },
      charts: { effect: t2("Effect", "Effet") },
      groups: [
        {
          legend: t2("Check", "Test"),
          fields: [
            score("character.characteristics.intellect", t2("Characteristic", "Caractéristique")),
            level("character.skills.any"),
            { path: "difficulty", label: t2("Difficulty", "Difficulté"), value: 8, least: 0, most: 30 },
            otherDm(),
            { path: "boon", label: t2("Boon", "Avantage"), value: false },
            { path: "bane", label: t2("Bane", "Désavantage"), value: false }
          ]
        }
      ]
    }
  ];
}

// src/games/index.ts
var forAnyView = (style) => style;
var GAMES = {
  traveller: { style: forAnyView(travellerStyle), desk: travellerDesk, sums: travellerSums, rulings: travellerRulings },
  dbg: { style: forAnyView(dbgStyle), desk: dbgDesk, sums: dbgSums, rulings: dbgRulings },
  epic: { style: forAnyView(epicStyle), desk: epicDesk, sums: epicSums, rulings: epicRulings }
};

// src/play/scenario-file.ts
function saveScenario(ruleset, name, game) {
  const words = name.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().match(/[a-z0-9]+/g);
  const id = words?.join("-").slice(0, 64) ?? "battle";
  const file = new Blob([JSON.stringify({ ruleset, id, name, game }, null, 2)], { type: "application/json" });
  const anchor = Object.assign(document.createElement("a"), {
    href: URL.createObjectURL(file),
    download: `${id}.json`
  });
  anchor.click();
  setTimeout(() => URL.revokeObjectURL(anchor.href), 6e4);
}
async function saveAsPlaced({ ruleset, session }) {
  const { title, sides } = session.made;
  const { table, units } = await session.referee.refresh();
  const placed = sides.map((side) => ({
    ...side,
    name: side.name?.trim() || side.id,
    units: side.units.flatMap((unit) => {
      const position = unitIn({ units }, unit.id)?.position;
      return position ? [{ ...unit, position }] : [];
    })
  }));
  saveScenario(ruleset, title, { table, sides: placed });
}

// src/ui/form.tsx
async function fillIn({ title, verb, hint, fields, send }) {
  let values = Object.fromEntries(fields.map(({ name, value }) => [name, value ?? void 0]));
  let fault;
  do {
    const given = await ask(title, verb, () => /* @__PURE__ */ a2($, { children: [
      hint && /* @__PURE__ */ a2("p", { class: "hint", children: hint }),
      fault && /* @__PURE__ */ a2("p", { class: "fault", role: "alert", children: fault }),
      /* @__PURE__ */ a2("div", { class: "fields", children: fields.map((field) => /* @__PURE__ */ a2(Input, { field, value: values[field.name] }, field.name)) })
    ] }));
    if (!given) return;
    values = Object.fromEntries(fields.map((field) => [field.name, valueOf(field, given)]));
    fault = await send(values);
  } while (fault);
}
function valueOf({ name, value, range }, given) {
  if (typeof value === "boolean") return given.has(name);
  const typed = String(given.get(name) ?? "").trim();
  if (!typed) return void 0;
  return range ? numberIn(typed) : typed;
}
function Input({ field, value }) {
  const { name, label, options, range, longest, optional } = field;
  if (typeof field.value === "boolean")
    return /* @__PURE__ */ a2("label", { class: "field flag", children: [
      /* @__PURE__ */ a2("input", { type: "checkbox", name, defaultChecked: Boolean(value) }),
      label
    ] });
  const shared = { name, required: !optional, defaultValue: `${value ?? ""}` };
  const check = ({ currentTarget: input }) => input.setCustomValidity(faultInNumber(field, input.value));
  return /* @__PURE__ */ a2("label", { class: range ? "field" : "field whole-row", children: [
    label,
    options && /* @__PURE__ */ a2("select", { name, ref: (select) => startAt(select, value), children: options.map(([id, text]) => /* @__PURE__ */ a2("option", { value: id, children: text })) }),
    range && /* @__PURE__ */ a2(
      "input",
      {
        ...shared,
        type: "text",
        inputMode: range[0] < 0 ? "text" : "decimal",
        autocomplete: "off",
        onInput: check
      }
    ),
    !options && !range && /* @__PURE__ */ a2("input", { ...shared, type: "text", maxLength: longest ?? 100, autocomplete: "off" })
  ] });
}
function faultInNumber({ range, isLength: isLength2 }, typed) {
  const number = numberIn(typed) ?? NaN;
  if (!typed || range[0] <= number && number <= range[1] && (isLength2 || Number.isInteger(number))) return "";
  const [least, most] = range.map((each) => figure(each));
  return isLength2 ? t2(`Give a number from ${least} to ${most}.`, `Donnez un nombre de ${least} à ${most}.`) : t2(`Give a whole number from ${least} to ${most}.`, `Donnez un nombre entier de ${least} à ${most}.`);
}
function startAt(select, value) {
  for (const option of select?.options ?? []) option.defaultSelected = option.value === value;
}

// src/ui/object-url.ts
function useObjectUrl(blob) {
  const address2 = A2(() => blob && URL.createObjectURL(blob), [blob]);
  y2(() => () => void (address2 && URL.revokeObjectURL(address2)), [address2]);
  return address2;
}

// src/ui/page.tsx
function Brand() {
  return /* @__PURE__ */ a2("a", { class: "brand", href: "#/", "aria-label": t2("Escarmouche: home", "Escarmouche : accueil"), children: [
    /* @__PURE__ */ a2(Icon, { name: "swords" }),
    /* @__PURE__ */ a2("span", { children: "Escarmouche" })
  ] });
}
function LanguageSwitch() {
  const other = language === "fr" ? "en" : "fr";
  return /* @__PURE__ */ a2(
    "button",
    {
      class: "tool",
      type: "button",
      lang: other,
      "aria-label": t2("FR – Français", "EN – English"),
      onClick: act(() => speak(other)),
      children: other.toUpperCase()
    }
  );
}
function Page({ name, children }) {
  return /* @__PURE__ */ a2($, { children: [
    /* @__PURE__ */ a2("header", { class: "bar", children: [
      /* @__PURE__ */ a2(Brand, {}),
      /* @__PURE__ */ a2("nav", { children: [
        /* @__PURE__ */ a2("a", { href: "#/", "aria-current": name === "odds" ? void 0 : "page", children: t2("Play", "Jouer") }),
        /* @__PURE__ */ a2("a", { href: "#/odds", "aria-current": name === "odds" ? "page" : void 0, children: t2("Odds", "Chances") }),
        /* @__PURE__ */ a2("a", { href: "docs", children: "API" })
      ] }),
      /* @__PURE__ */ a2(LanguageSwitch, {})
    ] }),
    /* @__PURE__ */ a2("main", { class: `page ${name}`, children })
  ] });
}
function Loading() {
  return /* @__PURE__ */ a2("p", { class: "loading", role: "status", children: t2("Loading…", "Chargement…") });
}

// src/screens/new-game/miniature.tsx
var WIDTH = 420;
function iconOfNew(ruleset, unit) {
  const profile = catalogue(ruleset)?.profiles.find(({ id }) => id === unit.profile);
  return GAMES[ruleset].style.iconOf({ ...profile, ...unit });
}
function Miniature({ ruleset, game, picture }) {
  const { table, sides } = game;
  const scale = Math.min(WIDTH / table.width, WIDTH * 0.62 / table.height);
  const shown = sides.map(({ units }) => units.filter((unit) => unit.position && unit.visibility !== "hidden"));
  return /* @__PURE__ */ a2(
    "svg",
    {
      class: "miniature",
      viewBox: `0 0 ${table.width} ${table.height}`,
      preserveAspectRatio: sides.length ? "xMidYMid slice" : void 0,
      "aria-hidden": true,
      children: [
        /* @__PURE__ */ a2(Ground, { table, game: ruleset, scale, picture }),
        shown.map(
          (units, side) => units.map((unit) => /* @__PURE__ */ a2(At, { point: unit.position, scale, children: /* @__PURE__ */ a2(Counter, { side, icon: iconOfNew(ruleset, unit), radius: 8 }) }))
        )
      ]
    }
  );
}

// src/base/files.ts
async function textOf(file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  const isBigEndian = bytes[0] === 254 || bytes[0] === 0;
  return new TextDecoder(isBigEndian ? "utf-16be" : bytes[0] === 255 || bytes[1] === 0 ? "utf-16le" : "utf-8").decode(
    bytes
  );
}
async function parsed(file) {
  try {
    return Object(JSON.parse(await textOf(file)));
  } catch {
    return void 0;
  }
}
async function kindOf2(file) {
  if (/\.(dd2|u|df2)vtt$/i.test(file.name)) return "map";
  const content = await parsed(file);
  if (!content) return /\.json$/i.test(file.name) ? "actor" : "roster";
  return "resolution" in content ? "map" : "walls" in content ? "scene" : "actor";
}

// src/base/pictures.ts
var STORE = "pictures";
async function pictureIn(map) {
  const image = (await parsed(map))?.image;
  if (typeof image !== "string" || !image) return void 0;
  try {
    const picture = new Blob([Uint8Array.from(atob(image.replace(/^data:[^,]*,/, "")), (byte) => byte.charCodeAt(0))]);
    (await createImageBitmap(picture)).close();
    return picture;
  } catch {
    return void 0;
  }
}
var unsaved2 = /* @__PURE__ */ new Map();
async function keepPicture(key, picture) {
  unsaved2.set(key, picture);
  await inStore("readwrite", (store) => store.put(picture, key));
}
async function dropPicture(key) {
  unsaved2.delete(key);
  await inStore("readwrite", (store) => store.delete(key));
}
async function pictureOf(key) {
  return unsaved2.get(key) ?? inStore("readonly", (store) => store.get(key));
}
function inStore(mode, ask2) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open("escarmouche");
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onerror = reject;
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(STORE, mode);
      const request = ask2(transaction.objectStore(STORE));
      transaction.oncomplete = () => resolve(request.result);
      transaction.onabort = reject;
      opening.result.close();
    };
  }).catch(() => void 0);
}

// src/screens/new-game/create.tsx
import { ProblemError as ProblemError3 } from "./escarmouche.js";
async function createGame(ruleset, body) {
  const { rules_version } = await client().ruleset(ruleset).catalogue();
  for (let hasTried = false; ; hasTried = true) {
    try {
      return await client().ruleset(ruleset).createGame({ ...body, rules_version });
    } catch (error) {
      if (!(error instanceof ProblemError3 && error.status === 401)) throw error;
    }
    const given = await askForKey(hasTried);
    if (!given) return void 0;
    remember("apiKey", String(given.get("key")));
  }
}
function askForKey(hasTried) {
  return ask(t2("This server needs its key", "Ce serveur demande sa clé"), t2("Make the game", "Créer la partie"), () => /* @__PURE__ */ a2($, { children: [
    /* @__PURE__ */ a2("p", { children: t2(
      "Whoever runs it has the key. Those you invite need none.",
      "Son administrateur a la clé. Vos invités n’en ont pas besoin."
    ) }),
    hasTried && /* @__PURE__ */ a2("p", { class: "fault", role: "alert", children: t2("That key was refused.", "Cette clé a été refusée.") }),
    /* @__PURE__ */ a2("label", { class: "field", children: [
      t2("API key", "Clé d’API"),
      /* @__PURE__ */ a2("input", { name: "key", type: "password", required: true, pattern: "[ -~]+", autocomplete: "off" })
    ] })
  ] }));
}

// src/screens/new-game/offer.tsx
var LONGEST_NAME = 100;
async function offerGame(proposal) {
  const secrets = hasSecrets(proposal) ? "kept" : "shown";
  const opponent = proposal.isByTape ? "myself" : "bot";
  const terms = {
    opponent,
    side: proposal.sides[0].id,
    dice: "server",
    secrets,
    seconds: "",
    lateness: "pass"
  };
  if (!await ask(proposal.title, t2("Play", "Jouer"), () => /* @__PURE__ */ a2(TermsForm, { proposal, terms }))) return;
  try {
    await (terms.opponent === "invited" ? makeByInvitation : make)(proposal, terms);
  } catch (error) {
    const reason = explained(error);
    show(t2("The game was not made", "La partie n’a pas été créée"), () => /* @__PURE__ */ a2("p", { class: "fault", role: "alert", children: reason }));
  }
}
function hasSecrets({ ruleset, sides }) {
  const units = sides.flatMap((side) => side.units);
  return GAMES[ruleset].style.hasSecrets || units.some(({ visibility = "open" }) => visibility !== "open");
}
function opponentsFor({ isByTape, sides }) {
  if (isByTape)
    return [
      ["myself", t2("One phone between us", "Un téléphone pour deux")],
      ["friend", t2("A phone each", "Chacun son téléphone")]
    ];
  const all = [
    ["bot", t2("A bot", "Un robot")],
    ["friend", t2("A friend, by link", "Un ami, par lien")],
    ["invited", t2("By invitation, no referee", "Sur invitation, sans arbitre")],
    ["myself", t2("Share this screen", "Sur cet écran")],
    ["nobody", t2("Watch two bots", "Voir deux robots")]
  ];
  return all.filter(([opponent]) => opponent !== "invited" || sides.length === 2);
}
function TermsForm({ proposal, terms }) {
  return /* @__PURE__ */ a2($, { children: [
    proposal.briefing && /* @__PURE__ */ a2("p", { class: "briefing", children: proposal.briefing }),
    /* @__PURE__ */ a2(
      Picker,
      {
        legend: t2("Opponent", "Adversaire"),
        options: opponentsFor(proposal),
        picked: terms.opponent,
        onPick: (opponent) => terms.opponent = opponent
      }
    ),
    ["bot", "friend"].includes(terms.opponent) && /* @__PURE__ */ a2(
      Picker,
      {
        legend: t2("Your side", "Votre camp"),
        options: proposal.sides.map(({ id, name }, index) => [
          id,
          /* @__PURE__ */ a2($, { children: [
            /* @__PURE__ */ a2(Badge, { side: index }),
            name ?? id
          ] })
        ]),
        picked: terms.side,
        onPick: (side) => terms.side = side
      }
    ),
    terms.opponent === "invited" && /* @__PURE__ */ a2(PostalTerms, { proposal, terms }),
    terms.opponent === "myself" && hasSecrets(proposal) && /* @__PURE__ */ a2(
      Picker,
      {
        legend: t2("Hidden units and secret orders", "Unités cachées et ordres secrets"),
        options: [
          ["kept", t2("Kept: we pass the screen", "Gardés : on se passe l’écran")],
          ["shown", t2("Shown to all", "Montrés à tous")]
        ],
        picked: terms.secrets,
        onPick: (secrets) => terms.secrets = secrets
      }
    ),
    /* @__PURE__ */ a2(
      Picker,
      {
        legend: t2("Dice", "Dés"),
        options: [
          ["server", t2("Rolled for you", "Automatiques")],
          ["entered", t2("Real dice, typed in", "De vrais dés, saisis")]
        ],
        picked: terms.dice,
        onPick: (dice) => terms.dice = dice
      }
    )
  ] });
}
function PostalTerms({ proposal: { sides }, terms }) {
  const own = sides[0].name ?? sides[0].id;
  return /* @__PURE__ */ a2($, { children: [
    /* @__PURE__ */ a2("p", { class: "hint", children: t2(
      `Your side: ${own}. Neither of you can see the other’s secrets, or change the table.`,
      `Votre camp : ${own}. Aucun de vous ne voit les secrets de l’autre, ni ne modifie la table.`
    ) }),
    /* @__PURE__ */ a2(
      Picker,
      {
        legend: t2("Time for each decision", "Temps pour chaque décision"),
        options: [
          ["", t2("No limit", "Sans limite")],
          ["120", "2 minutes"],
          ["86400", t2("1 day", "1 jour")],
          ["259200", t2("3 days", "3 jours")]
        ],
        picked: terms.seconds,
        onPick: (seconds) => terms.seconds = seconds
      }
    ),
    terms.seconds && /* @__PURE__ */ a2(
      Picker,
      {
        legend: t2("A late player can be made to", "Un joueur en retard peut devoir"),
        options: [
          ["pass", t2("Pass", "Passer")],
          ["forfeit", t2("Concede", "Abandonner")]
        ],
        picked: terms.lateness,
        onPick: (lateness) => terms.lateness = lateness
      }
    )
  ] });
}
async function makeByInvitation(proposal, { dice, seconds, lateness }) {
  const { ruleset, title, picture } = proposal;
  const deadlines = seconds ? { decision_seconds: Number(seconds), on_timeout: lateness } : {};
  const terms = {
    name: title.slice(0, LONGEST_NAME),
    dice_mode: dice,
    refereed: false,
    ready_check: true,
    ...deadlines
  };
  const made = await createGame(ruleset, { ...await proposal.body(), ...terms });
  if (!made) return;
  const {
    tokens,
    game: { id }
  } = made;
  const address2 = seatAddress({ ruleset, id, token: Object.values(tokens.sides)[0], bots: [] });
  rememberGame({ ruleset, id, title, made: Date.now(), tokens, address: address2, invite: made.invite ?? void 0 });
  if (picture) await keepPicture(id, picture);
  location.hash = address2;
}
async function make(proposal, { opponent, side, dice, secrets }) {
  const { ruleset, title, picture, isDeployedByHand } = proposal;
  const modes = { dice_mode: dice, measure_mode: proposal.isByTape ? "entered" : "server" };
  const made = await createGame(ruleset, { ...await proposal.body(), ...modes });
  if (!made) return;
  const { tokens } = made;
  const { id } = made.game;
  const isHandedOver = opponent === "myself" && secrets === "kept";
  const own = tokens.sides[side];
  const sitsAsReferee = opponent === "myself" && !isHandedOver;
  const token = opponent === "nobody" ? tokens.spectator : sitsAsReferee ? tokens.referee : own;
  const hasBots = opponent === "bot" || opponent === "nobody";
  const bots = hasBots ? Object.values(tokens.sides).filter((each) => each !== token) : [];
  const address2 = seatAddress({ ruleset, id, token, bots }, screenFor(modes));
  const isSolo = opponent !== "friend";
  const sides = isDeployedByHand ? proposal.sides : void 0;
  rememberGame({
    ruleset,
    id,
    title,
    made: Date.now(),
    tokens,
    address: address2,
    sides,
    isSolo,
    isDeployedByHand,
    isHandedOver
  });
  if (picture) await keepPicture(id, picture);
  const referee = gameAt({ ruleset, id, token: tokens.referee, bots: [] });
  if (!isDeployedByHand && dice === "server") await referee.play("start").catch(() => {
  });
  location.hash = address2;
}

// src/screens/builder/files.tsx
function FileBox({ workshop, side, label, detail, children }) {
  function drop(event) {
    event.preventDefault();
    workshop.read([...event.dataTransfer?.files ?? []], side);
  }
  function pick({ currentTarget: input }) {
    workshop.read([...input.files ?? []], side);
    input.value = "";
  }
  return /* @__PURE__ */ a2(
    "section",
    {
      class: side ? "box" : "box map",
      "data-side": side?.id,
      onDragOver: (event) => event.preventDefault(),
      onDrop: drop,
      children: [
        children,
        /* @__PURE__ */ a2("label", { class: "drop", children: [
          /* @__PURE__ */ a2(Icon, { name: "upload" }),
          /* @__PURE__ */ a2("b", { children: label }),
          /* @__PURE__ */ a2("small", { children: detail }),
          /* @__PURE__ */ a2("input", { class: "unseen", type: "file", multiple: true, onChange: pick })
        ] }),
        /* @__PURE__ */ a2(Notes, { lines: workshop.notes.side === side ? workshop.notes.lines : [] })
      ]
    }
  );
}
function Notes({ lines: lines2 }) {
  const list = _2(null);
  const fault = lines2.findLast(({ isFault }) => isFault);
  d2(() => {
    if (fault) list.current.scrollIntoView({ block: "nearest" });
  }, [fault]);
  return /* @__PURE__ */ a2("ul", { class: "notes", "aria-live": "polite", ref: list, children: lines2.map(({ text, isFault }) => /* @__PURE__ */ a2("li", { class: isFault ? "fault" : "hint", children: text })) });
}

// src/screens/builder/workshop.ts
var LONGEST_ID = 56;
function emptyBench() {
  const sides = [
    { id: "blue", name: t2("Blue", "Bleus"), units: [] },
    { id: "orange", name: t2("Orange", "Orange"), units: [] }
  ];
  return { sides, cell: "", openPortals: "door" };
}
var Workshop = class {
  constructor(ruleset) {
    this.ruleset = ruleset;
    this.bench = recall("workbenches")?.[ruleset] ?? emptyBench();
    void pictureOf(this.mapKey).then((file) => file instanceof File && !this.mapFile && this.read([file], void 0));
  }
  ruleset;
  bench;
  /** The last map that was given. One that is refused at its scale has no table. */
  mapFile;
  map;
  /** About the last files, which were dropped on this side, or else on the map. */
  notes = { lines: [] };
  reading = Promise.resolve();
  unread = 0;
  get isReading() {
    return this.unread > 0;
  }
  get namedSides() {
    return this.bench.sides.map((side) => ({ ...side, name: side.name?.trim() || side.id }));
  }
  get mapKey() {
    return `workbench-${this.ruleset}`;
  }
  /** Call it after each change to the bench. */
  save() {
    remember("workbenches", { ...recall("workbenches"), [this.ruleset]: this.bench });
    redraw();
  }
  clear() {
    this.map = this.mapFile = void 0;
    this.notes = { lines: [] };
    this.bench = emptyBench();
    this.save();
    void dropPicture(this.mapKey);
  }
  /** Files are read in the order in which they come. */
  read(files, side) {
    this.unread++;
    redraw();
    this.reading = this.reading.then(async () => {
      this.notes = { side, lines: [] };
      for (const file of files)
        await this.readOne(file, side).catch((error) => this.note(file, explained(error), true));
      this.unread--;
      redraw();
    });
  }
  readMapAgain() {
    if (this.mapFile) this.read([this.mapFile.file], void 0);
  }
  /** Ids, and formations, may not repeat from one file or side to another. */
  enlist(side, units) {
    const everybody = () => this.bench.sides.flatMap((each) => each.units);
    const foreign = new Set(
      everybody().filter((unit) => !side.units.includes(unit)).map((unit) => unit.formation)
    );
    for (const unit of units) {
      const taken = new Set(everybody().map(({ id: id2 }) => id2));
      let [id, number] = [unit.id, 1];
      while (taken.has(id)) id = `${unit.id.slice(0, LONGEST_ID)}-${++number}`;
      const isTwin = unit.name && number > 1 && everybody().some(({ name }) => name === unit.name);
      const enlisted = { ...unit, id, name: isTwin ? `${unit.name} ${number}` : unit.name };
      if (typeof unit.formation === "string" && foreign.has(unit.formation))
        enlisted.formation = `${side.id}-${unit.formation.slice(0, LONGEST_ID)}`;
      side.units.push(enlisted);
    }
    this.save();
  }
  /** The creation body, with the places that the server finds for the units. */
  async linedUp(table) {
    const sides = this.namedSides;
    const { positions } = await client().request(
      "POST",
      `/v1/${this.ruleset}/line-up`,
      { body: { table, sides } }
    );
    const placed = (unit) => ({ ...unit, position: positions[unit.id] });
    return { table, sides: sides.map((side) => ({ ...side, units: side.units.map(placed) })) };
  }
  async readOne(file, side) {
    const kind = await kindOf2(file);
    if (!GAMES[this.ruleset].style.imports.includes(kind)) {
      const text = t2(
        "This game takes maps, Foundry scenes and CSV rosters.",
        "Ce jeu accepte les cartes, les scènes Foundry et les listes CSV."
      );
      return this.note(file, text, true);
    }
    const { sides, cell, openPortals } = this.bench;
    const isGround = kind === "map" || kind === "scene";
    if (isGround) this.mapFile = { file, kind };
    const query = isGround ? { cell: numberIn(cell), open_portals: kind === "map" ? openPortals : void 0 } : {};
    const {
      table,
      units = [],
      warnings
    } = await client().ruleset(this.ruleset).importFile(kind, file, { query });
    if (table) await this.useMap(file, table);
    else this.enlist(side ?? sides.find((each) => !each.units.length) ?? sides[0], units);
    if (table && units.length)
      this.note(
        file,
        t2(
          "The scene’s tokens have no statistics, and are left out.",
          "Les pions de la scène n’ont pas de profil, et sont laissés de côté."
        )
      );
    for (const warning of warnings) this.note(file, warning);
  }
  async useMap(file, table) {
    this.map = { name: spelledOut(file.name.replace(/\.[^.]*$/, "")), table, picture: await pictureIn(file) };
    await keepPicture(this.mapKey, file);
  }
  /** Where the server names its query parameter, the user has a field. */
  note(file, words, isFault = false) {
    const text = words.replace("`?cell=`", t2("“Size of a cell”", "« Taille d’une case »")).replaceAll("`", "");
    this.notes.lines.push({ text: `${file.name}${t2(": ", " : ")}${text}`, isFault });
  }
};

// src/screens/builder/screen.tsx
function BuilderScreen({ ruleset, query }) {
  const isByTape = query.has("tape");
  const [workshop] = s2(() => new Workshop(ruleset));
  const { map, isReading } = workshop;
  const { sides } = workshop.bench;
  const table = map?.table ?? catalogue(ruleset)?.scenarios[0]?.game.table;
  if (!table)
    return /* @__PURE__ */ a2(Page, { name: "build", children: /* @__PURE__ */ a2(Loading, {}) });
  const name = rulesets()?.find(({ id }) => id === ruleset)?.name ?? "";
  const hasUnits = sides.every(({ units }) => units.length);
  const onMap = { title: map?.name ?? name, body: () => workshop.linedUp(table), picture: map?.picture };
  const byTape = { title: name, body: async () => ({ sides: workshop.namedSides }), isByTape };
  const play = () => offerGame({ ruleset, sides, isDeployedByHand: true, ...isByTape ? byTape : onMap });
  const save = () => fillIn({
    title: t2("Save as a scenario", "Enregistrer comme scénario"),
    verb: t2("Save the file", "Enregistrer le fichier"),
    hint: t2(
      "The server lines the units up. To place them yourself, set the table, and save from its menu.",
      "Le serveur aligne les unités. Pour les placer vous-même, dressez la table, et enregistrez depuis son menu."
    ),
    fields: [{ name: "title", label: t2("Name", "Nom"), value: onMap.title }],
    send: ({ title = name }) => workshop.linedUp(table).then((game) => void saveScenario(ruleset, String(title), game), explained)
  });
  async function startAfresh() {
    const title = t2("Remove the map and all the units?", "Retirer la carte et toutes les unités ?");
    if (await ask(title, t2("Remove them", "Tout retirer"), () => null)) workshop.clear();
  }
  return /* @__PURE__ */ a2(Page, { name: "build", children: [
    /* @__PURE__ */ a2("h1", { children: t2(`Your own battle: ${name}`, `Votre bataille : ${name}`) }),
    /* @__PURE__ */ a2("div", { class: "workbench", "aria-busy": isReading, children: [
      !isByTape && /* @__PURE__ */ a2(MapBox, { workshop, table }),
      sides.map((side, index) => /* @__PURE__ */ a2(SideBox, { workshop, side, index }, side.id))
    ] }),
    /* @__PURE__ */ a2("div", { class: "row go", children: [
      /* @__PURE__ */ a2("button", { class: "primary", disabled: !hasUnits || isReading, onClick: play, children: t2("Set the table", "Dresser la table") }),
      /* @__PURE__ */ a2("button", { disabled: !hasUnits || isReading, onClick: save, children: t2("Save as a scenario…", "Enregistrer le scénario…") }),
      /* @__PURE__ */ a2("button", { onClick: startAfresh, children: t2("Start afresh…", "Tout effacer…") }),
      !hasUnits && /* @__PURE__ */ a2("span", { class: "quiet", children: t2("Each side needs a unit.", "Il faut une unité dans chaque camp.") })
    ] })
  ] });
}
function MapBox({ workshop, table }) {
  const { ruleset, map } = workshop;
  const picture = useObjectUrl(map?.picture);
  return /* @__PURE__ */ a2(
    FileBox,
    {
      workshop,
      label: t2("Drop or pick a map", "Déposez ou choisissez une carte"),
      detail: t2(
        "Universal VTT (.dd2vtt, .uvtt) or a Foundry scene. Without one, you play on this table.",
        "Universal VTT (.dd2vtt, .uvtt) ou scène Foundry. Sinon, vous jouez sur cette table."
      ),
      children: [
        /* @__PURE__ */ a2("h2", { children: map?.name ?? t2("The map", "La carte") }),
        /* @__PURE__ */ a2(Miniature, { ruleset, game: { table, sides: [] }, picture }),
        workshop.mapFile && /* @__PURE__ */ a2(MapSettings, { workshop })
      ]
    }
  );
}
function MapSettings({ workshop }) {
  const { ruleset, bench, map, mapFile } = workshop;
  const unit = rulesets()?.find(({ id }) => id === ruleset)?.unit;
  const isWrong = bench.cell.trim() !== "" && !((numberIn(bench.cell) ?? 0) > 0);
  function typeCell({ currentTarget }) {
    bench.cell = currentTarget.value;
    workshop.save();
  }
  function pickPortals(kind) {
    bench.openPortals = kind;
    workshop.save();
    workshop.readMapAgain();
  }
  return /* @__PURE__ */ a2($, { children: [
    /* @__PURE__ */ a2("label", { class: "field", children: [
      t2(`Size of a cell (${unit})`, `Taille d’une case (${unit})`),
      isWrong && /* @__PURE__ */ a2("span", { class: "wrong", children: t2("A number above 0", "Un nombre supérieur à 0") }),
      /* @__PURE__ */ a2(
        "input",
        {
          type: "text",
          inputMode: "decimal",
          placeholder: t2("The usual", "Par défaut"),
          "aria-invalid": isWrong,
          value: bench.cell,
          onInput: typeCell,
          onChange: () => isWrong || workshop.readMapAgain()
        }
      )
    ] }),
    map && /* @__PURE__ */ a2("small", { class: "size", children: `${figure(map.table.width)} × ${figure(map.table.height)} ${unit}` }),
    mapFile?.kind === "map" && /* @__PURE__ */ a2(
      Picker,
      {
        legend: t2("Openings that are not shut", "Ouvertures non fermées"),
        options: [
          ["door", t2("Open doors", "Portes ouvertes")],
          ["window", t2("Windows", "Fenêtres")]
        ],
        picked: bench.openPortals,
        onPick: pickPortals
      }
    )
  ] });
}
function SideBox({ workshop, side, index }) {
  const { ruleset } = workshop;
  const { style } = GAMES[ruleset];
  const profiles = catalogue(ruleset)?.profiles ?? [];
  const takes = style.imports.includes("actor") ? t2("A roster (CSV, .xlsx, .ods), or Foundry actors.", "Une liste (CSV, .xlsx, .ods), ou des acteurs Foundry.") : t2("A roster (CSV, .xlsx, .ods).", "Une liste (CSV, .xlsx, .ods).");
  function rename({ currentTarget }) {
    side.name = currentTarget.value;
    workshop.save();
  }
  function add({ currentTarget }) {
    const profile = profiles.find(({ id: id2 }) => id2 === currentTarget.value);
    if (!profile) return;
    const [id, name] = [profile.id, ownName(profile)];
    workshop.enlist(side, [{ id, profile: id, name, ...style.enlisted?.(profile) }]);
  }
  function remove(unit) {
    side.units = side.units.filter((other) => other !== unit);
    workshop.save();
  }
  return /* @__PURE__ */ a2(
    FileBox,
    {
      workshop,
      side,
      label: t2("Drop or pick units", "Déposez ou choisissez des unités"),
      detail: takes,
      children: [
        /* @__PURE__ */ a2("label", { class: "row", children: [
          /* @__PURE__ */ a2(Badge, { side: index }),
          /* @__PURE__ */ a2(
            "input",
            {
              class: "grow",
              value: side.name,
              maxLength: 60,
              "aria-label": t2("The side’s name", "Nom du camp"),
              onInput: rename
            }
          )
        ] }),
        /* @__PURE__ */ a2("ul", { class: "enlisted", children: side.units.map((unit) => /* @__PURE__ */ a2("li", { class: "row", children: [
          /* @__PURE__ */ a2(Badge, { side: index, icon: iconOfNew(ruleset, unit) }),
          /* @__PURE__ */ a2("span", { class: "grow", children: nameOf(unit) }),
          /* @__PURE__ */ a2(
            "button",
            {
              class: "tool",
              "aria-label": t2(`Remove ${nameOf(unit)}`, `Retirer ${nameOf(unit)}`),
              onClick: () => remove(unit),
              children: /* @__PURE__ */ a2(Icon, { name: "close" })
            }
          )
        ] }, unit.id)) }),
        /* @__PURE__ */ a2("select", { value: "", "aria-label": t2("Add a unit", "Ajouter une unité"), onChange: add, children: [
          /* @__PURE__ */ a2("option", { value: "", children: t2("Add a ready-made unit…", "Ajouter une unité toute faite…") }),
          profiles.map(({ id, name }) => /* @__PURE__ */ a2("option", { value: id, children: ownName({ id, name }) }))
        ] })
      ]
    }
  );
}

// src/screens/calculator/screen.tsx
import { ProblemError as ProblemError4 } from "./escarmouche.js";

// src/screens/calculator/chart.tsx
var MOST_COLUMNS = 16;
function Chart({ title, chances, mean, terms }) {
  const isNumeric = Object.keys(chances).every((value) => /^-?\d+$/.test(value));
  const bars = isNumeric ? columns(chances) : Object.entries(chances).map(([value, chance]) => [term(terms, value), chance]);
  const tallest = isNumeric ? Math.max(...bars.map(([, chance]) => chance)) : 1;
  return /* @__PURE__ */ a2("figure", { class: isNumeric ? "chart columns" : "chart rows", children: [
    /* @__PURE__ */ a2("figcaption", { children: [
      title,
      mean !== void 0 && isNumeric && /* @__PURE__ */ a2("small", { children: t2(`mean ${figure(mean)}`, `moyenne ${figure(mean)}`) })
    ] }),
    /* @__PURE__ */ a2("ol", { children: bars.map(([label, chance]) => /* @__PURE__ */ a2("li", { style: `--share:${chance / tallest}`, children: [
      /* @__PURE__ */ a2("span", { class: "value", children: label }),
      /* @__PURE__ */ a2("span", { class: "bar" }),
      /* @__PURE__ */ a2("span", { class: "share", children: isNumeric ? percent(chance).replace(/\s?%/, "") : percent(chance) })
    ] }, label)) }),
    isNumeric && /* @__PURE__ */ a2("small", { children: t2("Chance of each value, in %", "Chance de chaque valeur, en %") })
  ] });
}
function columns(chances) {
  const values = Object.keys(chances).map(Number);
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const width = Math.max(1, Math.ceil((most - least) / (MOST_COLUMNS - 1)));
  const band = (from, to) => [
    from === to ? figure(from) : `${figure(from)}–${figure(to)}`,
    values.reduce((sum, value) => sum + (from <= value && value <= to ? chances[value] : 0), 0)
  ];
  const bands = [band(least, least)];
  for (let from = least + 1; from <= most; from += width) bands.push(band(from, Math.min(most, from + width - 1)));
  return bands;
}

// src/screens/calculator/form.ts
function shownIn(field, given) {
  return given[field.path] ?? (typeof field.value === "number" ? String(field.value) : field.value);
}
function takesNumber({ value, options, isText }) {
  return typeof value !== "boolean" && !options && !isText;
}
function faultIn(field, given) {
  const text = String(shownIn(field, given)).trim();
  if (!text) return field.optional ? void 0 : t2("Fill this in", "À remplir");
  if (!takesNumber(field)) return void 0;
  const { least = -Infinity, most = Infinity } = field;
  const number = numberIn(text);
  if (number === void 0) return t2("Not a number", "Pas un nombre");
  if (number < least) return t2(`At least ${figure(least)}`, `Au moins ${figure(least)}`);
  if (number > most) return t2(`At most ${figure(most)}`, `Au plus ${figure(most)}`);
  return most < Infinity && !Number.isInteger(number) ? t2("A whole number", "Un nombre entier") : void 0;
}
function bodyOf(sum, given) {
  const body = structuredClone(sum.fixed ?? {});
  for (const field of sum.groups.flatMap((group) => group.fields)) {
    if (faultIn(field, given)) return void 0;
    const shown = shownIn(field, given);
    const steps = field.path.split(".");
    const name = steps.pop();
    const parent = steps.reduce((tree2, step) => tree2[step] ??= {}, body);
    parent[name] = takesNumber(field) ? numberIn(String(shown)) : shown;
  }
  return body;
}
function givenBy(piece, { fields }) {
  const given = {};
  for (const { path, value, unstated, optional } of fields) {
    const steps = path.split(".");
    if (!(steps[0] in piece)) continue;
    const found = steps.reduce((tree2, step) => tree2?.[step], piece);
    given[path] = typeof value === "boolean" ? Boolean(found) : String(found ?? unstated ?? (optional ? "" : value));
  }
  return given;
}

// src/screens/calculator/fields.tsx
function Fields({ ruleset, group, ...props }) {
  const profiles = catalogue(ruleset)?.profiles.filter((profile) => group.fromProfile?.(profile)) ?? [];
  function fill(id) {
    const profile = profiles.find((each) => each.id === id);
    if (profile) props.onChange(givenBy(group.fromProfile(profile), group));
  }
  return /* @__PURE__ */ a2("fieldset", { class: "box", children: [
    /* @__PURE__ */ a2("legend", { children: group.legend }),
    /* @__PURE__ */ a2("div", { class: "fields", children: [
      group.fromProfile && /* @__PURE__ */ a2("label", { class: "field", children: [
        t2("Profile", "Profil"),
        /* @__PURE__ */ a2("select", { onChange: (event) => fill(event.currentTarget.value), children: [
          /* @__PURE__ */ a2("option", { value: "", children: "…" }),
          profiles.map(({ id, name }) => /* @__PURE__ */ a2("option", { value: id, children: ownName({ id, name }) }))
        ] })
      ] }),
      group.fields.map((field) => /* @__PURE__ */ a2(Input2, { field, ...props }, field.path))
    ] })
  ] });
}
function Input2({ field, given, onChange, faults }) {
  const { path, label, options, least = -1 } = field;
  const shown = shownIn(field, given);
  const set = (value) => onChange({ [path]: value });
  if (typeof shown === "boolean")
    return /* @__PURE__ */ a2("label", { class: "field flag", children: [
      /* @__PURE__ */ a2("input", { type: "checkbox", name: path, checked: shown, onChange: (event) => set(event.currentTarget.checked) }),
      label
    ] });
  if (options)
    return /* @__PURE__ */ a2("label", { class: "field", children: [
      label,
      /* @__PURE__ */ a2("select", { name: path, value: shown, onChange: (event) => set(event.currentTarget.value), children: Object.keys(options).map((option) => /* @__PURE__ */ a2("option", { value: option, children: term(options, option) })) })
    ] });
  const fault = faultIn(field, given) ?? faults[path];
  return /* @__PURE__ */ a2("label", { class: "field", children: [
    label,
    fault && /* @__PURE__ */ a2("span", { class: "wrong", children: fault }),
    /* @__PURE__ */ a2(
      "input",
      {
        name: path,
        type: "text",
        inputMode: least >= 0 ? "decimal" : "text",
        autocomplete: "off",
        "aria-invalid": Boolean(fault),
        value: shown,
        onInput: (event) => set(event.currentTarget.value)
      }
    )
  ] });
}

// src/screens/calculator/screen.tsx
function CalculatorScreen({ ruleset }) {
  const sums = GAMES[ruleset].sums();
  const [operation, setOperation] = s2(sums[0].operation);
  const games = (rulesets() ?? []).filter(({ id }) => isKnown(id));
  return /* @__PURE__ */ a2(Page, { name: "odds", children: [
    /* @__PURE__ */ a2("h1", { children: t2("Odds calculator", "Calculateur de chances") }),
    /* @__PURE__ */ a2("div", { class: "pickers", children: [
      /* @__PURE__ */ a2(
        Picker,
        {
          legend: t2("Game", "Jeu"),
          options: games.map(({ id, name }) => [id, name]),
          picked: ruleset,
          onPick: (id) => location.replace(`#/odds/${id}`)
        }
      ),
      /* @__PURE__ */ a2(
        Picker,
        {
          legend: t2("Roll", "Jet"),
          options: sums.map((sum) => [sum.operation, sum.title]),
          picked: operation,
          onPick: setOperation
        }
      )
    ] }),
    /* @__PURE__ */ a2(Form, { ruleset, sum: sums.find((sum) => sum.operation === operation) }, operation)
  ] });
}
function Form({ ruleset, sum }) {
  const [given, setGiven] = s2({});
  const body = bodyOf(sum, given);
  const { answer, isWaiting } = useOdds(`/v1/${ruleset}/${sum.operation}/odds`, body);
  const { odds, problem } = answer;
  const { style } = GAMES[ruleset];
  const paths = sum.groups.flatMap((group) => group.fields.map(({ path }) => path));
  const wrong = (problem?.errors ?? []).filter(({ field }) => paths.includes(field));
  const faults = Object.fromEntries(wrong.map(({ field }) => [field, t2("Not valid", "Non valable")]));
  const isMarked = !body || wrong.length > 0;
  return /* @__PURE__ */ a2("div", { class: "sum", "aria-busy": isWaiting, children: [
    /* @__PURE__ */ a2("div", { class: "headlines", role: "status", children: [
      isMarked && /* @__PURE__ */ a2("p", { class: "fault", children: t2("Correct the marked field to see the odds.", "Corrigez le champ signalé pour voir les chances.") }),
      problem && !isMarked && /* @__PURE__ */ a2("p", { class: "fault", children: [
        problem.detail,
        " ",
        /* @__PURE__ */ a2(Cite, { ruleset, rule: problem.rule })
      ] }),
      knownChances(style, odds).map(({ label, chance }) => /* @__PURE__ */ a2("p", { children: [
        /* @__PURE__ */ a2("b", { children: percent(chance) }),
        " ",
        label
      ] }))
    ] }),
    /* @__PURE__ */ a2("div", { class: "box charts", children: [
      Object.entries(sum.charts).map(
        ([member, title]) => odds?.odds[member] && /* @__PURE__ */ a2(
          Chart,
          {
            title,
            chances: odds.odds[member],
            mean: odds.means[member],
            terms: style.terms
          },
          member
        )
      ),
      /* @__PURE__ */ a2("small", { children: t2("Exact: every way the dice can fall is counted.", "Exact : toutes les combinaisons de dés sont comptées.") })
    ] }),
    /* @__PURE__ */ a2("div", { class: "stack", children: sum.groups.map((group) => /* @__PURE__ */ a2(
      Fields,
      {
        ruleset,
        group,
        given,
        faults,
        onChange: (changes) => setGiven((before) => ({ ...before, ...changes }))
      }
    )) })
  ] });
}
function useOdds(path, body) {
  const [answers2] = s2(() => new Answers());
  const last = _2({});
  const found = body ? answers2.isWaiting ? void 0 : answers2.get([body, language], () => askOdds(path, body)) : {};
  last.current = found ?? last.current;
  return { answer: last.current, isWaiting: !found };
}
async function askOdds(path, body) {
  try {
    return { odds: await client().request("POST", path, { body }) };
  } catch (error) {
    if (error instanceof ProblemError4) return { problem: error.problem };
    throw error;
  }
}

// src/screens/handover/screen.tsx
function HandoverScreen(address2) {
  return /* @__PURE__ */ a2(Page, { name: "handover", children: [
    /* @__PURE__ */ a2("h1", { children: t2("Pass the screen to the next player", "Passez l’écran au joueur suivant") }),
    /* @__PURE__ */ a2("button", { class: "primary", onClick: () => location.replace(seatAddress(seatAt(address2))), children: t2("I have it: show my side", "Je l’ai : montrer mon camp") })
  ] });
}

// src/ui/rolls.tsx
var PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
function Die({ face, sides = 6, isDropped }) {
  const pips = sides === 6 ? PIPS[face - 1] : void 0;
  const label = isDropped ? t2(`${face}, dropped`, `${face}, écarté`) : `${face}`;
  return /* @__PURE__ */ a2("svg", { class: classes("die", { dropped: isDropped }), viewBox: "0 0 24 24", role: "img", "aria-label": label, children: [
    /* @__PURE__ */ a2("rect", { width: 24, height: 24, rx: 5 }),
    pips?.map((cell) => /* @__PURE__ */ a2("circle", { cx: 6.5 + cell % 3 * 5.5, cy: 6.5 + Math.floor(cell / 3) * 5.5, r: 2.2 })),
    !pips && /* @__PURE__ */ a2("text", { x: 12, y: 17, children: face })
  ] });
}
function Dice({ roll: { faces, kept, sides } }) {
  const left2 = [...kept ?? faces];
  return faces.map((face) => {
    const at = left2.indexOf(face);
    if (at >= 0) left2.splice(at, 1);
    return /* @__PURE__ */ a2(Die, { face, sides, isDropped: at < 0 });
  });
}
function RollInFull({ roll, ruleset }) {
  const { label, multiplier, modifiers, total, target: target2, success } = roll;
  const sum = modifiers.reduce((all, { value }) => all + value, 0);
  return /* @__PURE__ */ a2("div", { class: "roll", children: [
    /* @__PURE__ */ a2("div", { class: "throw", children: [
      /* @__PURE__ */ a2("span", { class: "purpose", children: label }),
      /* @__PURE__ */ a2(Dice, { roll }),
      /* @__PURE__ */ a2("span", { children: [
        multiplier ? ` × ${multiplier}` : "",
        sum ? ` ${signed(sum)}` : "",
        " = ",
        /* @__PURE__ */ a2("b", { children: figure(total) })
      ] }),
      typeof target2 === "number" && /* @__PURE__ */ a2("span", { class: "quiet", children: t2(`needs ${target2}`, `seuil ${target2}`) }),
      typeof success === "boolean" && /* @__PURE__ */ a2(Verdict, { success })
    ] }),
    /* @__PURE__ */ a2(Modifiers, { ruleset, modifiers })
  ] });
}
function Verdict({ success }) {
  const label = success ? t2("Success", "Réussite") : t2("Failure", "Échec");
  return /* @__PURE__ */ a2("span", { class: success ? "verdict good" : "verdict bad", role: "img", "aria-label": label, children: /* @__PURE__ */ a2(Icon, { name: success ? "tick" : "close" }) });
}

// src/screens/home/own-games.tsx
function OwnGames() {
  const [views] = s2(() => new Answers());
  const games = knownGames();
  if (!games.length) return null;
  const viewOf2 = ({ address: address2 }) => views.get(address2, () => gameAt(seatAt(parseAddress(address2))).refresh());
  return /* @__PURE__ */ a2("section", { class: "own-games", children: [
    /* @__PURE__ */ a2("h3", { children: t2("Your games", "Vos parties") }),
    /* @__PURE__ */ a2("ul", { children: games.map((game) => /* @__PURE__ */ a2("li", { children: [
      /* @__PURE__ */ a2("a", { href: game.address, children: [
        /* @__PURE__ */ a2("b", { children: game.title }),
        /* @__PURE__ */ a2("span", { children: standing(viewOf2(game)) }),
        /* @__PURE__ */ a2("small", { children: new Date(game.made).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" }) })
      ] }),
      /* @__PURE__ */ a2(
        "button",
        {
          class: "tool",
          "aria-label": t2(`Forget ${game.title}`, `Oublier ${game.title}`),
          onClick: () => forget(game),
          children: /* @__PURE__ */ a2(Icon, { name: "close" })
        }
      )
    ] }, game.id)) })
  ] });
}
function standing(view) {
  if (view === void 0) return "…";
  if (view === null) return t2("No longer open", "N’est plus accessible");
  if (view.awaits_opponent) return t2("Waiting for your opponent to join", "En attente de votre adversaire");
  if (view.status === "setup") return t2("Not started", "Pas commencée");
  if (view.status === "finished") {
    const winner = sideName(view, view.winner);
    return view.winner ? t2(`Won by ${winner}`, `Victoire : ${winner}`) : t2("A draw", "Partie nulle");
  }
  if (view.waiting_for.some(({ side }) => side === view.you.side)) return t2("Your go", "À vous");
  const name = sideName(view, view.waiting_for[0]?.side) || t2("the referee", "l’arbitre");
  return t2(`Waiting for ${name}`, `En attente : ${name}`);
}
async function forget({ id, title }) {
  const isSure = await ask(t2(`Forget “${title}”?`, `Oublier « ${title} » ?`), t2("Forget it", "L’oublier"), () => /* @__PURE__ */ a2("p", { children: t2(
    "Without one of its links, you will not get back into it.",
    "Sans l’un de ses liens, vous ne pourrez plus y revenir."
  ) }));
  if (!isSure) return;
  forgetGame(id);
  redraw();
  await dropPicture(id);
}

// src/screens/home/screen.tsx
function HomeScreen() {
  return /* @__PURE__ */ a2(Page, { name: "home", children: [
    /* @__PURE__ */ a2("section", { class: "hero", children: [
      /* @__PURE__ */ a2("div", { class: "hero-dice", "aria-hidden": true, children: [
        /* @__PURE__ */ a2(Die, { face: 5 }),
        /* @__PURE__ */ a2(Die, { face: 6 })
      ] }),
      /* @__PURE__ */ a2("h1", { children: t2("You play. It knows the rules.", "Vous jouez. Il connaît les règles.") }),
      /* @__PURE__ */ a2("p", { children: t2(
        "Pick a skirmish, and play it against a bot or a friend. See the odds before each shot, and the rule behind each roll.",
        "Choisissez une escarmouche, contre un robot ou un ami. Voyez vos chances avant chaque tir, et la règle derrière chaque jet."
      ) })
    ] }),
    /* @__PURE__ */ a2("a", { class: "button to-the-table", href: "#/tape", children: [
      /* @__PURE__ */ a2(Icon, { name: "tape" }),
      /* @__PURE__ */ a2("span", { class: "grow", children: [
        /* @__PURE__ */ a2("b", { children: t2("At the table", "Sur table") }),
        t2(
          "Miniatures, a tape measure, and a phone as referee.",
          "Des figurines, un mètre, et un téléphone pour arbitre."
        )
      ] })
    ] }),
    /* @__PURE__ */ a2(OwnGames, {}),
    rulesets()?.map(({ id, name }) => isKnown(id) && /* @__PURE__ */ a2(Shelf, { ruleset: id, name }, id)) ?? /* @__PURE__ */ a2(Loading, {}),
    /* @__PURE__ */ a2("footer", { children: [
      t2(
        "Unofficial: game names belong to their owners. Everything here goes through ",
        "Non officiel : les noms des jeux appartiennent à leurs propriétaires. Tout passe ici par "
      ),
      /* @__PURE__ */ a2("a", { href: "docs", children: t2("the API", "l’API") }),
      "."
    ] })
  ] });
}
function Shelf({ ruleset, name }) {
  const scenarios = catalogue(ruleset)?.scenarios;
  return /* @__PURE__ */ a2("section", { class: "game", children: [
    /* @__PURE__ */ a2("header", { children: [
      /* @__PURE__ */ a2("h2", { children: name }),
      /* @__PURE__ */ a2("p", { children: GAMES[ruleset].style.blurb() }),
      /* @__PURE__ */ a2("a", { class: "button", href: `#/build/${ruleset}`, children: [
        /* @__PURE__ */ a2(Icon, { name: "upload" }),
        t2("Your own map and units", "Vos cartes et vos unités")
      ] })
    ] }),
    /* @__PURE__ */ a2("div", { class: "scenarios", children: scenarios?.map((each) => /* @__PURE__ */ a2(Scenario, { ruleset, scenario: each }, each.id)) ?? /* @__PURE__ */ a2(Loading, {}) })
  ] });
}
function Scenario({ ruleset, scenario }) {
  const { id, name, briefing, game } = scenario;
  const play = () => offerGame({ ruleset, title: name, briefing, sides: game.sides, body: async () => ({ scenario: id }) });
  return /* @__PURE__ */ a2("button", { class: "scenario", "data-scenario": id, onClick: play, children: [
    /* @__PURE__ */ a2(Miniature, { ruleset, game }),
    /* @__PURE__ */ a2("span", { class: "words", children: [
      /* @__PURE__ */ a2("b", { children: name }),
      /* @__PURE__ */ a2("small", { children: game.sides.map((side) => side.name ?? side.id).join(t2(" against ", " contre ")) })
    ] })
  ] });
}

// src/screens/join/screen.tsx
import { ProblemError as ProblemError5 } from "./escarmouche.js";
function JoinScreen(address2) {
  const [fault, setFault] = s2();
  const own = knownGames().find(({ id }) => id === address2.id);
  const game = rulesets()?.find(({ id }) => id === address2.ruleset)?.name ?? "";
  return /* @__PURE__ */ a2(Page, { name: "handover", children: [
    /* @__PURE__ */ a2("h1", { children: t2(`An invitation to play ${game}`, `Une invitation à jouer à ${game}`) }),
    fault && /* @__PURE__ */ a2("p", { class: "fault", role: "alert", children: fault }),
    own ? /* @__PURE__ */ a2("a", { class: "button primary", href: own.address, children: t2("You have a seat there: go to it", "Vous y avez une place : y aller") }) : /* @__PURE__ */ a2("button", { class: "primary", onClick: () => join(address2).catch((error) => setFault(whyNot(error))), children: t2("Take my seat", "Prendre ma place") })
  ] });
}
function keyFor(id) {
  const kept = recall("joining");
  if (kept?.id === id) return kept.key;
  const digits = Array.from(crypto.getRandomValues(new Uint8Array(32)), (byte) => (byte % 16).toString(16)).join("");
  const key = digits.replace(/^(.{8})(.{4}).(.{3}).(.{3})/, "$1-$2-4$3-8$4-");
  remember("joining", { id, key });
  return key;
}
async function join(address2) {
  const { ruleset, id } = seatAt(address2);
  const invite = address2.query.get("invite") ?? "";
  const { token, game } = await client().ruleset(ruleset).join(id, { invite }, { idempotencyKey: keyFor(id) });
  const seat = seatAddress({ ruleset, id, token, bots: [] }, screenFor(game));
  rememberGame({ ruleset, id, title: game.name ?? "", made: Date.now(), address: seat });
  location.replace(seat);
}
function whyNot(error) {
  return error instanceof ProblemError5 && [400, 401, 403, 409].includes(error.status) ? t2("This invitation is incomplete, or has been used.", "Cette invitation est incomplète, ou a déjà servi.") : explained(error);
}

// src/play/bots.ts
import { ConnectionError as ConnectionError2, ProblemError as ProblemError6 } from "./escarmouche.js";
var PAUSE_MS = { usual: 700, afterRolls: 1800 };
var Bots = class {
  constructor(session) {
    this.session = session;
    session.game.onView(() => void this.run());
  }
  session;
  /** After a refusal, or dice that the player would not give. */
  isHalted = false;
  seats = /* @__PURE__ */ new Map();
  policy;
  isRunning = false;
  plays(side) {
    return this.seats.has(side);
  }
  async run() {
    if (this.isRunning || !this.session.seat.bots.length) return;
    [this.isRunning, this.isHalted] = [true, false];
    while (!this.session.signal.aborted && !this.isHalted) {
      try {
        if (!this.policy) await this.sitDown();
        if (!this.due()) break;
        await this.pause();
        await this.playOne();
      } catch (error) {
        if (error instanceof ConnectionError2) await wait(RETRY_MS);
        else if (!this.session.signal.aborted) {
          this.session.complain(error, false);
          this.isHalted = true;
        }
      }
    }
    this.isRunning = false;
    redraw();
  }
  async sitDown() {
    const { seat } = this.session;
    for (const token of seat.bots) {
      const game = gameAt({ ...seat, token });
      this.seats.set((await game.refresh()).you.side ?? "", game);
    }
    this.policy = await bestPolicy();
    redraw();
  }
  due() {
    return this.session.view?.waiting_for.map(({ side }) => this.seats.get(side)).find(Boolean);
  }
  /** Long enough to see what was just played. */
  async pause() {
    if (recall("quickBots")) return;
    await wait(PAUSE_MS.usual);
    if (this.session.log.at(-1)?.events.some((event) => event.rolls?.length))
      await wait(PAUSE_MS.afterRolls - PAUSE_MS.usual);
  }
  async playOne() {
    const [game, ifVersion] = [this.due(), this.session.view?.version];
    if (!game || this.session.signal.aborted) return;
    try {
      this.isHalted = !await this.session.send({ operation: "bot", body: { policy: this.policy } }, game, ifVersion);
    } catch (error) {
      if (!(error instanceof ProblemError6 && error.code === "version_conflict")) throw error;
      await this.session.game.refresh();
    }
  }
};

// src/play/outage.tsx
function Outage({ session }) {
  if (!session.isCutOff && !session.isResending && navigator.onLine) return null;
  return /* @__PURE__ */ a2("p", { class: "notice", role: "alert", children: session.isResending ? t2(
    "Connection lost. Finding out whether that was played…",
    "Connexion perdue. Nous vérifions si cela a été joué…"
  ) : t2("Connection lost. Trying again…", "Connexion perdue. Nouvel essai…") });
}

// src/play/outcome.ts
function whyItEnded(planner) {
  const { view, style, session } = planner;
  const last = session.log.findLast(({ events }) => events.some(({ type }) => type === "finished"));
  if (view.status !== "finished" || !last) return void 0;
  const told = (type) => last.events.find((event) => event.type === type);
  if (last.operation === "finish") return t2("The referee ended the game.", "L’arbitre a mis fin à la partie.");
  if (told("draw_accepted")) return t2("The players agreed to it.", "Les joueurs en ont convenu.");
  if (told("conceded")) {
    const loser = sideName(view, told("conceded").side);
    return last.operation === "claim" ? t2(`Out of time: ${loser}.`, `Temps écoulé : ${loser}.`) : t2(`Conceded: ${loser}.`, `Abandon : ${loser}.`);
  }
  if (!view.winner) return t2("No side did better than the others.", "Aucun camp n’a pris le dessus.");
  const enemies = planner.units.filter(({ side }) => side !== view.winner);
  const fightOn = enemies.some((unit) => !planner.isFallen(unit) && unit.status !== "retreating");
  return fightOn ? style.victoryOf(view.winner, view) : t2("No enemy is left in the fight.", "Plus aucun ennemi n’est en état de combattre.");
}

// src/play/planner.ts
import { ConnectionError as ConnectionError3 } from "./escarmouche.js";
var EDIT = "edit";
var PREVIEW_GAP_MS = 90;
var Planner = class {
  constructor(session, style, deskFor2) {
    this.session = session;
    this.style = style;
    this.deskFor = deskFor2;
  }
  session;
  style;
  deskFor;
  desk = {};
  draft;
  /** Of the draft, or of a recent one while `isPreviewing`. */
  preview;
  /** Where the player last pointed the unit in hand. */
  goal;
  /** Whether the referee has stopped play to put units where he likes, or to use a `tool`. */
  isArranging = false;
  tool;
  previewing;
  isShortening = false;
  /** A draft that the desk has already cut short. */
  shortest;
  answers = new Answers();
  version = -1;
  phase = "";
  occasion = "";
  picked;
  looked;
  get ruleset() {
    return this.session.seat.ruleset;
  }
  get view() {
    return this.session.view;
  }
  get units() {
    return Object.values(this.view.units).filter((unit) => unit.position || !this.view.table);
  }
  /** Drops what was worked out for an earlier version. */
  catchUp() {
    const { version, status, turn, phase, pending } = this.view;
    if (version !== this.version) {
      [this.version, this.answers, this.looked] = [version, new Answers(), void 0];
      this.clear();
    }
    if (status === "finished") [this.isArranging, this.tool] = [false, void 0];
    if (phase !== this.phase) [this.phase, this.picked] = [phase, void 0];
    const occasion = JSON.stringify([turn, phase, pending?.id, this.session.played]);
    if (occasion !== this.occasion) [this.occasion, this.desk] = [occasion, this.deskFor(this)];
  }
  get isBusy() {
    return this.session.isPlaying || this.answers.isWaiting || this.isPreviewing || this.isShortening;
  }
  get isPreviewing() {
    return Boolean(this.previewing);
  }
  get isReferee() {
    return this.view.you.seat === "referee";
  }
  get isDeploying() {
    if (this.isArranging) return true;
    return this.view.status === "setup" && (this.isReferee || Boolean(this.session.made?.isDeployedByHand));
  }
  commands(unit) {
    return this.view.you.units.includes(unit);
  }
  isFallen(unit) {
    return this.style.fallen.includes(unit.status);
  }
  /** Those of `waiting_for` that are this seat's to answer. */
  get awaited() {
    if (this.isArranging) return [];
    return this.view.waiting_for.filter(
      ({ side, unit }) => unit ? this.commands(unit) : this.isReferee || side === this.view.you.side
    );
  }
  /** The units that the player may take in hand. */
  get ready() {
    if (this.isDeploying) return this.tool ? [] : this.units;
    const { awaited } = this;
    if (this.desk.isForTheSide) return [];
    const named = new Set(
      [...awaited, ...awaited.every(({ unit }) => unit) ? [] : this.choicesOf(void 0)].map(({ unit }) => unit)
    );
    const isFree = (unit) => !this.view.pending && awaited.some((each) => each.side === unit.side && !each.unit) && this.style.isReady?.(unit, this.view);
    return this.units.filter(
      (unit) => this.commands(unit.id) && (named.has(unit.id) || !this.isFallen(unit) && isFree(unit))
    );
  }
  get selected() {
    const { ready } = this;
    const picked = ready.find((unit) => unit.id === this.picked);
    if (picked || this.isDeploying) return picked;
    const attacker = ready.length > 1 && this.choicesOf(void 0).find((choice) => this.targetOf(choice))?.unit;
    return ready.find((unit) => unit.id === attacker) ?? ready[0];
  }
  /** A unit that the player has tapped and cannot take in hand. */
  get inspected() {
    return unitIn(this.view, this.looked);
  }
  get choices() {
    const { awaited, selected } = this;
    const isOwnChoice = selected && !this.view.pending && !this.isDeploying && !(awaited.length === 1 && awaited[0]?.unit);
    return isOwnChoice ? this.choicesOf(selected.id) : this.choicesOf(void 0);
  }
  get mayMove() {
    return Boolean(this.selected) && (this.isDeploying || this.choices.some((choice) => choice.operation === MOVE));
  }
  get reach() {
    return this.reachWithin(void 0);
  }
  /** Where the unit in hand can go and still attack, if that is less than all its reach. */
  get shortReach() {
    const { move_left = 0, move_left_to_shoot: within } = this.selected ?? {};
    return within && within < move_left ? this.reachWithin(within) : void 0;
  }
  get targets() {
    const found = /* @__PURE__ */ new Map();
    for (const choice of this.view.pending ? [] : this.choices) {
      const unit = this.targetOf(choice);
      if (unit && unit.side !== choice.side) found.set(unit, [...found.get(unit) ?? [], choice]);
    }
    const open2 = this.inspected ?? [...found.keys()][0];
    const groupOf = (unit) => this.style.groupOf?.(unit, this.view);
    return [...found].map(([unit, choices]) => {
      const isOpen = unit === open2 || Boolean(open2 && groupOf(unit) && groupOf(unit) === groupOf(open2));
      return { unit, name: groupOf(unit) ?? nameOf(unit), choices, isOpen };
    });
  }
  targetOf(choice) {
    return unitIn(this.view, this.style.targetOf?.(choice) ?? choice.body.target);
  }
  forecast({ operation, body }) {
    return this.style.rolled.includes(operation) ? this.answers.get([operation, body], () => this.askPreview({ operation, body })) : null;
  }
  /** The chance to show for a target where there is room for one. */
  headline({ choices }) {
    return knownChances(this.style, this.forecast(choices[0]))[0]?.chance;
  }
  askPreview({ operation, body }) {
    return this.session.game.preview(operation, body);
  }
  measure(from, to) {
    return this.answers.get(
      [from.id, to.id, "measure"],
      () => this.session.game.measure({ from: { unit: from.id }, to: { unit: to.id } })
    );
  }
  length(value) {
    return `${figure(value)} ${rulesets()?.find(({ id }) => id === this.view.ruleset)?.unit ?? ""}`;
  }
  /** Takes a unit in hand if it may act, and otherwise looks at it. A plan that is not its own is dropped. */
  pick(unit) {
    const isReady = this.ready.includes(unit);
    if (!isReady || unit !== this.selected && !this.draft?.sharedBy?.includes(unit.id)) this.clear();
    if (isReady)
      [this.picked, this.looked, this.goal] = [unit.id, void 0, unit === this.selected ? this.goal : void 0];
    else this.looked = unit.id;
    redraw();
  }
  arrange(isArranging, tool) {
    [this.isArranging, this.tool] = [isArranging, tool];
    this.clear();
    redraw();
  }
  /** Plans the move of the unit in hand to a point, by the way that the server found. */
  pointTo([x3, y3]) {
    const { selected: unit, view } = this;
    if (!unit) return;
    const [start, end] = [placeOf(unit), rounded([clamp(x3, 0, view.table.width), clamp(y3, 0, view.table.height)])];
    [this.goal, this.looked] = [end, void 0];
    const ways = (this.reach?.approaches ?? []).filter(({ polygon }) => encloses(polygon, end)).map(({ via }) => [...via, end]);
    const path = ways.sort((one, other) => lengthOf([start, ...one]) - lengthOf([start, ...other]))[0] ?? [end];
    this.propose(this.moveAlong(unit, path));
  }
  /** Cuts the move in hand to the part of it that can be made. */
  async shorten() {
    const { selected, draft } = this;
    const path = this.preview?.legal_path;
    if (this.desk.shortened) {
      this.isShortening = true;
      redraw();
      const shorter = await this.desk.shortened().catch((error) => void this.session.complain(error));
      this.isShortening = false;
      if (shorter && draft === this.draft) this.propose(this.shortest = shorter);
      redraw();
    } else if (selected && path?.length) this.propose(this.moveAlong(selected, path));
    this.goal = this.draft?.lines.at(-1)?.points.at(-1);
  }
  get mayShorten() {
    const { draft, preview } = this;
    if (!draft?.lines.length || !preview || preview.legal) return false;
    if (this.desk.shortened) return draft !== this.shortest;
    const end = preview.legal_path?.at(-1);
    return Boolean(end && distance(end, draft.lines.at(-1).points.at(-1)) > 0.01);
  }
  propose(draft) {
    this.draft = draft;
    this.session.complaint = void 0;
    if (draft.operation !== EDIT) this.previewing ??= this.keepPreviewing();
    redraw();
  }
  clear() {
    this.draft = this.preview = this.goal = void 0;
    this.desk.cleared?.();
  }
  /** Plays the draft, unless the server has said that it would refuse it. */
  async confirm() {
    const { draft } = this;
    await this.previewing;
    if (draft && draft === this.draft && (draft.operation === EDIT || this.preview?.legal)) await this.play(draft);
  }
  async play(command) {
    if (await this.session.play(command) || command.operation === EDIT) this.clear();
    redraw();
  }
  moveAlong(unit, path) {
    const lines2 = [{ unit: unit.id, points: [placeOf(unit), ...path] }];
    if (this.isDeploying)
      return {
        operation: EDIT,
        body: { update: [{ id: unit.id, position: path.at(-1) }] },
        verb: t2("Put it here", "Placer ici"),
        lines: lines2
      };
    return this.desk.moveAlong?.(unit, path) ?? {
      operation: MOVE,
      body: { unit: unit.id, path },
      verb: t2("Move here", "Aller ici"),
      lines: lines2
    };
  }
  reachWithin(within) {
    if (!this.mayMove || this.isDeploying) return void 0;
    const body = { unit: this.selected.id, within, dismount_after: this.desk.dismountsAfter?.() };
    return this.answers.get(["reach", body], () => this.session.game.reach(body));
  }
  choicesOf(unit) {
    const mayPlay = this.awaited.length || this.view.status !== "finished" && !this.view.waiting_for.length;
    return mayPlay && this.answers.get(["choices", unit], () => this.session.game.choices({ unit }))?.choices || [];
  }
  /** One call at a time, always about the newest draft, so that a drag cannot flood the server. */
  async keepPreviewing() {
    let asked;
    while (this.draft && this.draft !== asked && !this.session.signal.aborted) {
      asked = this.draft;
      try {
        const preview = await this.askPreview(asked);
        this.preview = this.draft && preview;
      } catch (error) {
        this.preview = void 0;
        if (error instanceof ConnectionError3) asked = void 0;
        else this.session.complain(error);
      }
      redraw();
      if (this.draft !== asked) await wait(asked ? PREVIEW_GAP_MS : RETRY_MS);
    }
    this.previewing = void 0;
    redraw();
  }
};

// src/play/session.ts
import { ConnectionError as ConnectionError4, ProblemError as ProblemError8 } from "./escarmouche.js";

// src/play/dice-entry.tsx
import { ProblemError as ProblemError7 } from "./escarmouche.js";
var DiceEntry = class {
  /** What was typed for a command that is not yet played. It is still there if the player comes back to it. */
  typed = { command: "", faces: [], isSecret: false };
  /** Calls `send` with ever more dice. False if the player gives up, and then nothing has been played. */
  async feed(command, view, isOwnSeat, send) {
    const key = JSON.stringify([view.version, command]);
    if (key !== this.typed.command) this.typed = { command: key, faces: [], isSecret: false };
    const { typed } = this;
    while (true) {
      const problem = await diceNeeded(send(typed.faces.length ? typed.faces : void 0));
      if (!problem) return true;
      const roll = problem.next_roll;
      typed.isSecret ||= !isOwnSeat && Boolean(roll.unit) && unitIn(view, roll.unit)?.visibility !== "open";
      const shown = typed.isSecret ? { ...roll, label: "", target: null, unit: null } : roll;
      const earlier = typed.isSecret ? [] : problem.rolls ?? [];
      let startsAgain = false;
      const given = await ask(
        t2(`Roll ${roll.count}D${roll.sides}`, `Lancez ${roll.count}D${roll.sides}`),
        t2("Enter the dice", "Valider les dés"),
        (close) => {
          const startAgain = () => {
            startsAgain = true;
            close();
          };
          return /* @__PURE__ */ a2($, { children: [
            earlier.slice(-3).map((each) => /* @__PURE__ */ a2(RollInFull, { roll: each, ruleset: view.ruleset })),
            /* @__PURE__ */ a2(Purpose, { roll: shown, view, isOwnSeat }),
            /* @__PURE__ */ a2(Faces, { roll }),
            typed.faces.length > 0 && /* @__PURE__ */ a2("button", { type: "button", onClick: startAgain, children: t2("Type them all again", "Tout ressaisir") })
          ] });
        }
      );
      if (startsAgain) typed.faces = [];
      else if (given) typed.faces.push(...given.getAll("face").map(Number));
      else return false;
    }
  }
};
async function diceNeeded(sending) {
  try {
    await sending;
    return void 0;
  } catch (error) {
    if (error instanceof ProblemError7 && error.problem.next_roll) return error.problem;
    throw error;
  }
}
function Purpose({ roll, view, isOwnSeat }) {
  const { label, target: target2, unit, side } = roll;
  const roller = unitIn(view, unit);
  const theirs = isOwnSeat && view.you.side && side && side !== view.you.side && sideName(view, side);
  return /* @__PURE__ */ a2($, { children: [
    /* @__PURE__ */ a2("p", { children: [
      /* @__PURE__ */ a2("strong", { children: [roller ? nameOf(roller) : sideName(view, side), label].filter(Boolean).join(" · ") }),
      target2 !== null && t2(`, against ${target2}`, `, contre ${target2}`)
    ] }),
    theirs && /* @__PURE__ */ a2("p", { class: "hint", children: t2(
      `This roll belongs to ${theirs}, but what you chose sets it off. Have them roll, and type their dice here.`,
      `Ce jet revient au camp ${theirs}, mais c’est votre choix qui le déclenche. Faites-le lancer, et saisissez ses dés ici.`
    ) })
  ] });
}
function Faces({ roll: { count, sides } }) {
  function moveOn({ currentTarget: input }) {
    if (sides < 10 && input.value && input.validity.valid) input.nextElementSibling?.focus();
  }
  return /* @__PURE__ */ a2("div", { class: "faces", children: Array.from({ length: count }, (_3, index) => /* @__PURE__ */ a2(
    "input",
    {
      name: "face",
      placeholder: "?",
      type: "number",
      inputMode: "numeric",
      min: 1,
      max: sides,
      required: true,
      autofocus: !index,
      "aria-label": t2(`Die ${index + 1}`, `Dé ${index + 1}`),
      onInput: moveOn
    }
  )) });
}

// src/play/history.ts
var OF_PLAY = /^(movement|shooting|morale|actions)\//;
function isPlay({ operation }) {
  return OF_PLAY.test(operation);
}
function undoneTo({ events }) {
  const undone = events.find(({ type }) => type === "undone");
  return undone && (undone.to_version ?? Number(undone.summary.replace(/\D/g, "")));
}
function standingEntries(log) {
  const standing3 = [];
  for (let version = log.length; version > 0; ) {
    const entry = log[version - 1];
    const back = undoneTo(entry);
    if (back === void 0) standing3.push(entry);
    version = Math.min(back ?? version, version - 1);
  }
  return standing3;
}

// src/play/session.ts
var REFEREES_COMMANDS = ["start", "edit", "undo"];
var Session = class {
  constructor(seat) {
    this.seat = seat;
    this.game = gameAt(seat);
    this.made = knownGames().find(({ id, tokens }) => id === seat.id && tokens);
    const token = this.made?.tokens?.referee;
    this.referee = token ? gameAt({ ...seat, token }) : void 0;
    this.game.onView(({ version }) => {
      if (this.firstVersion === Infinity && !this.made) this.rememberSeat();
      this.firstVersion = Math.min(this.firstVersion, version);
      redraw();
    });
    void this.follow();
  }
  seat;
  game;
  /** What this browser kept, if it made the game. */
  made;
  /** The maker borrows the referee's seat to set up, start and take back. Its view is never shown. */
  referee;
  log = [];
  /** The version that was current when the page opened. Only later entries are news. */
  firstVersion = Infinity;
  isCutOff = false;
  isPlaying = false;
  /** A command has had no reply, and is being sent again. */
  isResending = false;
  /** How many commands the player has played since the page opened. */
  played = 0;
  /** Why the game cannot be shown. */
  failure;
  /** Why the last command was not played. */
  complaint;
  dice = new DiceEntry();
  stop = new AbortController();
  get view() {
    return this.game.view;
  }
  get signal() {
    return this.stop.signal;
  }
  /** This seat's last move, shot or the like, if it may take it back, or ask to. */
  get lastPlay() {
    const { view, log } = this;
    if (view?.status !== "active") return void 0;
    const mayUndo = this.made?.isSolo || !view.refereed;
    if (!mayUndo || log.length !== view.version) return void 0;
    return standingEntries(log).find((entry) => entry.seat === view.you.seat && isPlay(entry));
  }
  leave() {
    this.stop.abort();
  }
  /** Plays a command of the player's. Whether it was played. */
  async play(command) {
    if (this.isPlaying) return false;
    const isBorrowed = REFEREES_COMMANDS.includes(command.operation) && this.view?.you.seat !== "referee";
    const by = isBorrowed && this.referee || this.game;
    this.isPlaying = true;
    this.complaint = void 0;
    redraw();
    try {
      const isPlayed = await this.send(command, by);
      if (isPlayed) this.played++;
      return isPlayed;
    } catch (error) {
      if (!this.signal.aborted) this.complain(error, by === this.game);
      return false;
    } finally {
      this.isPlaying = false;
      raiseShield();
      redraw();
    }
  }
  /** Plays a command from a form, which shows why it was refused in place of the panel. */
  async refusalOf(command) {
    if (this.isPlaying) return t2("The last command is still on its way.", "La dernière action est encore en route.");
    await this.play(command);
    const text = this.complaint?.text;
    this.complaint = void 0;
    return text;
  }
  /** Sends a command from any seat, with the real dice that it needs. False if the player would not give them. */
  async send({ operation, body }, by, ifVersion) {
    const isOwnSeat = by === this.game;
    const isPlayed = await this.dice.feed(
      { operation, body },
      this.view,
      isOwnSeat,
      (dice) => this.deliver({ operation, body: { ...body, dice } }, by, ifVersion)
    );
    if (isPlayed && !isOwnSeat) await this.game.refresh().catch(() => {
    });
    return isPlayed;
  }
  /** An undo also takes back any later change of the standing orders, so that is made again. */
  async takeBack({ version }) {
    const { sides, you } = this.view;
    await this.play({ operation: "undo", body: { to_version: version - 1 } });
    for (const [index, { id, reactions }] of sides.entries()) {
      const isOwn = id === you.side || you.seat === "referee";
      if (isOwn && reactions !== this.view.sides[index].reactions)
        await this.play({ operation: "standing-orders", body: { side: id, reactions } });
    }
  }
  /** The words of a refusal to another seat are not shown: they may name what this one cannot see. */
  complain(error, isOwnSeat = true) {
    const problem = error instanceof ProblemError8 ? error.problem : void 0;
    const mayBetray = !isOwnSeat && problem && problem.code !== "version_conflict";
    const text = mayBetray ? t2("The rules do not allow that.", "Les règles ne le permettent pas.") : explained(error);
    this.complaint = { text, rule: problem?.rule };
  }
  /**
   * A command with no reply may have been played, so it is sent again, with its key, until the server says.
   * If it was not, it is played late only on the position that it was chosen in.
   */
  async deliver(command, by, ifVersion) {
    const chosenAt = this.view.version;
    let idempotencyKey;
    try {
      while (true) {
        try {
          await by.choose(command, { ifVersion, idempotencyKey, signal: this.signal });
          return;
        } catch (error) {
          if (!(error instanceof ConnectionError4)) throw error;
          idempotencyKey = error.idempotencyKey;
          ifVersion ??= chosenAt;
          this.isResending = true;
          redraw();
          await wait(Math.max(RETRY_MS, error.retryAfterMs));
        }
      }
    } finally {
      this.isResending = false;
    }
  }
  /** A game that was joined by its link is listed on the first screen too. */
  rememberSeat() {
    const { ruleset, id } = this.seat;
    const title = this.view.name ?? this.view.sides.map(({ name }) => name).join(" – ");
    const address2 = seatAddress(this.seat, screenFor(this.view));
    rememberGame({ ruleset, id, title, made: Date.now(), address: address2 });
  }
  async follow() {
    const told = (entry) => {
      this.log.push(entry);
      if (this.log.at(-1).version >= this.view.version) redraw();
    };
    const onConnection = (error) => {
      this.isCutOff = Boolean(error);
      redraw();
    };
    try {
      await this.game.follow(told, { signal: this.signal, onConnection });
    } catch (error) {
      this.failure = explained(error);
    }
    redraw();
  }
};

// src/drawing/labels.tsx
var [LETTER, LINE] = [6.4, 15];
var SMALLEST_NAMED = 9.5;
var MOST_NAMED = 60;
function overlap(one, other) {
  return Math.abs(one.x - other.x) < one.halfWidth + other.halfWidth && Math.abs(one.y - other.y) < one.halfHeight + other.halfHeight;
}
function Labels({ units, odds, first, scale, edges: [left2, right] }) {
  const boxOf = (unit) => ({
    x: placeOf(unit)[0] * scale,
    y: placeOf(unit)[1] * scale,
    halfWidth: radiusOf(unit, scale),
    halfHeight: radiusOf(unit, scale)
  });
  const taken = units.map(boxOf);
  function take(unit, halfWidth, halfHeight, places) {
    const { x: x3, y: y3 } = boxOf(unit);
    for (const [across, down] of places) {
      const box = { x: x3 + across, y: y3 + down, halfWidth, halfHeight };
      const isOnScreen = box.x > left2 * scale + halfWidth && box.x < right * scale - halfWidth;
      if (!isOnScreen || taken.some((other) => overlap(box, other))) continue;
      taken.push(box);
      return [across, down];
    }
    return void 0;
  }
  const pills = odds.map(([unit, text]) => {
    const [radius, halfWidth] = [radiusOf(unit, scale), pillWidth(text) / 2];
    const [aside, above] = [radius + halfWidth + 5, radius + 15];
    const place2 = take(unit, halfWidth, PILL_HEIGHT / 2, [
      [0, -above],
      [aside, 0],
      [-aside, 0],
      [0, above + 5]
    ]);
    return place2 && /* @__PURE__ */ a2(At, { point: placeOf(unit), scale, children: /* @__PURE__ */ a2(Pill, { text, x: place2[0], y: place2[1], kind: "odds" }) }, unit.id);
  });
  const others = units.length > MOST_NAMED ? [] : units.filter((unit) => radiusOf(unit, scale) > SMALLEST_NAMED);
  const names = [.../* @__PURE__ */ new Set([...first, ...others])].map((unit) => {
    if (!unit?.position) return null;
    const [radius, halfWidth] = [radiusOf(unit, scale), Math.min(22, nameOf(unit).length) * LETTER / 2];
    const aside = radius + halfWidth + 9;
    const place2 = take(unit, halfWidth, LINE / 2, [
      [0, radius + 17],
      [aside, 0],
      [-aside, 0]
    ]);
    return place2 && /* @__PURE__ */ a2(At, { point: placeOf(unit), scale, class: "slides", children: /* @__PURE__ */ a2(Caption, { text: nameOf(unit), x: place2[0], y: place2[1] + 4 }) }, unit.id);
  });
  return /* @__PURE__ */ a2($, { children: [
    /* @__PURE__ */ a2("g", { children: names }),
    /* @__PURE__ */ a2("g", { children: pills })
  ] });
}

// src/screens/table/camera.ts
var MARGIN = 14;
var MOST_ZOOM = 40;
var Camera = class {
  constructor(table) {
    this.table = table;
    this.centre = [table.width / 2, table.height / 2];
  }
  table;
  size = [0, 0];
  /** Until the player pans or zooms, the camera follows the play. */
  isHeld = false;
  centre;
  zoom = 1;
  /** Pixels to a unit of distance. */
  get scale() {
    return this.zoom * this.wholeScale;
  }
  get isZoomed() {
    return this.zoom > 1.01;
  }
  get transform() {
    return `translate(${this.toScreen([0, 0]).join("px,")}px) scale(${this.scale})`;
  }
  toScreen([x3, y3]) {
    return [(x3 - this.centre[0]) * this.scale + this.size[0] / 2, (y3 - this.centre[1]) * this.scale + this.size[1] / 2];
  }
  toTable([x3, y3]) {
    return [(x3 - this.size[0] / 2) / this.scale + this.centre[0], (y3 - this.size[1] / 2) / this.scale + this.centre[1]];
  }
  resize({ width, height }) {
    this.size = [width, height];
    this.pan([0, 0]);
  }
  pan([x3, y3]) {
    this.look([this.centre[0] - x3 / this.scale, this.centre[1] - y3 / this.scale], this.zoom);
  }
  /** The point of the table under `at` stays there. */
  zoomBy(factor, at = [this.size[0] / 2, this.size[1] / 2]) {
    const fixed = this.toTable(at);
    this.zoom = clamp(this.zoom * factor, 1, MOST_ZOOM);
    const [x3, y3] = this.toScreen(fixed);
    this.pan([at[0] - x3, at[1] - y3]);
  }
  showAll() {
    this.look(this.centre, 1);
  }
  /** Shows these points, as closely as `mostScale` allows. */
  frame(points, mostScale) {
    const [xs, ys] = [points.map(([x3]) => x3), points.map(([, y3]) => y3)];
    const [left2, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const fitting = Math.min(
      (this.size[0] - 5 * MARGIN) / (right - left2),
      (this.size[1] - 6 * MARGIN) / (bottom - top)
    );
    this.look([(left2 + right) / 2, (top + bottom) / 2], Math.min(mostScale, fitting) / this.wholeScale);
  }
  get wholeScale() {
    return Math.max(
      1e-3,
      Math.min((this.size[0] - 2 * MARGIN) / this.table.width, (this.size[1] - 2 * MARGIN) / this.table.height)
    );
  }
  look([x3, y3], zoom) {
    this.zoom = clamp(zoom || 1, 1, MOST_ZOOM);
    const within = (at, span, pixels) => {
      const half = Math.min(span / 2, (pixels / 2 - MARGIN * (this.isZoomed ? 2.5 : 1)) / this.scale);
      return clamp(at, half, span - half);
    };
    this.centre = [within(x3, this.table.width, this.size[0]), within(y3, this.table.height, this.size[1])];
  }
};

// src/screens/table/framing.ts
var EASY_BASE = 24;
var SMALL_SCREEN = 600;
var Framing = class {
  constructor(planner, camera) {
    this.planner = planner;
    this.camera = camera;
  }
  planner;
  camera;
  framed = { go: "", moment: "" };
  /** It waits for the server, so as to move once. */
  followPlay() {
    const { planner, camera } = this;
    const { view, selected, inspected } = planner;
    const points = pointsOfInterest(planner);
    const go = JSON.stringify([view.turn, view.phase, selected?.id]);
    const moment = JSON.stringify([go, view.version, inspected?.id, camera.size]);
    if (moment === this.framed.moment || !camera.size[0] || planner.draft || planner.isBusy) return;
    if (selected && go !== this.framed.go && !planner.isDeploying) camera.isHeld = false;
    this.framed = { go, moment };
    if (camera.isHeld || !points.length) return;
    const base = planner.units.reduce((sum, unit) => sum + (unit.base_diameter ?? 1), 0) / planner.units.length;
    camera.showAll();
    if (base * camera.scale < EASY_BASE / 2 || camera.size[0] < SMALL_SCREEN && base * camera.scale < EASY_BASE)
      camera.frame(points, EASY_BASE / base);
  }
};
function pointsOfInterest(planner) {
  const { view, selected, inspected, reach, desk } = planner;
  const standing3 = planner.units.filter((unit) => !planner.isFallen(unit));
  if (!selected || planner.isDeploying) return desk.points ?? standing3.map(placeOf);
  const apart = (unit) => distance(placeOf(unit), placeOf(selected));
  const [nearest2] = standing3.filter(({ side }) => side !== selected.side).sort((one, other) => apart(one) - apart(other));
  const threat = view.pending && planner.style.threat?.(view) || [];
  const units = [
    selected,
    inspected,
    nearest2,
    ...planner.targets.map(({ unit }) => unit),
    ...threat.map((id) => unitIn(view, id))
  ];
  return [
    ...units.flatMap((unit) => unit?.position ? [placeOf(unit)] : []),
    ...reach?.outline.flat() ?? []
  ];
}

// src/screens/table/gestures.ts
var SLOP = 7;
var FINGER = 20;
var ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
var Gestures = class {
  constructor(planner, camera) {
    this.planner = planner;
    this.camera = camera;
  }
  planner;
  camera;
  pointers = /* @__PURE__ */ new Map();
  press;
  get isActive() {
    return this.pointers.size > 0;
  }
  handlers = {
    onPointerDown: (event) => {
      if (event.button) return;
      event.currentTarget.setPointerCapture(event.pointerId);
      const at = placeOn(event);
      this.pointers.set(event.pointerId, at);
      const isOnTheGoal = this.isOnTheGoal(at);
      const unit = this.unitAt(at, event.pointerType === "mouse" || isOnTheGoal ? 0 : FINGER);
      this.press = this.pointers.size === 1 ? { at, unit, isOnTheGoal, hasMoved: false } : void 0;
    },
    onPointerMove: (event) => {
      const [before, now] = [this.pointers.get(event.pointerId), placeOn(event)];
      const { press, planner, camera } = this;
      if (!before || press && !press.hasMoved && distance(press.at, now) < SLOP) return;
      if (press && !press.hasMoved) {
        press.hasMoved = true;
        press.unit = press.isOnTheGoal ? planner.selected : planner.ready.find((unit) => unit.id === press.unit?.id);
        if (press.unit) planner.pick(press.unit);
      }
      if (press?.unit) planner.pointTo(camera.toTable(now));
      else this.slide(event.pointerId, before, now);
      this.pointers.set(event.pointerId, now);
      redraw();
    },
    onPointerUp: (event) => {
      const { press } = this;
      this.release(event);
      if (press && !press.hasMoved) this.tap(press.at, press.unit);
      else if (press?.unit && !press.isOnTheGoal) this.drop(distance(press.at, placeOn(event)));
    },
    onPointerCancel: (event) => this.release(event),
    // Even with `touch-action: none`, Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
    onTouchMove: (event) => event.preventDefault(),
    onWheel: (event) => {
      event.preventDefault();
      this.zoomBy(event.deltaY < 0 ? 1.15 : 1 / 1.15, placeOn(event));
    },
    onKeyDown: (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey || !this.key(event)) return;
      event.preventDefault();
      redraw();
    }
  };
  zoomBy(factor, at) {
    this.camera.isHeld = true;
    this.camera.zoomBy(factor, at);
    redraw();
  }
  release({ pointerId }) {
    this.pointers.delete(pointerId);
    this.press = void 0;
    redraw();
  }
  slide(pointer, before, now) {
    const other = [...this.pointers].find(([id]) => id !== pointer)?.[1];
    const share = other ? 0.5 : 1;
    this.camera.isHeld = true;
    this.camera.pan([(now[0] - before[0]) * share, (now[1] - before[1]) * share]);
    if (other) this.camera.zoomBy(distance(now, other) / (distance(before, other) || 1), between(now, other, 0.5));
  }
  tap(at, unit) {
    const { planner, camera } = this;
    const point = camera.toTable(at);
    if (planner.tool) return planner.tool.tapped(point, FINGER * 0.7 / camera.scale);
    if (planner.awaited.length && planner.desk.tapped?.(point, unit)) return;
    if (unit) planner.pick(unit);
    else if (planner.mayMove) planner.pointTo(point);
  }
  /** A short drag may be a tap that slipped, so it only plans. */
  drop(dragged) {
    const { planner } = this;
    if (dragged < SLOP) planner.clear();
    else if (dragged > FINGER && !planner.draft?.sharedBy) void planner.confirm();
  }
  isOnTheGoal(at) {
    const { goal } = this.planner;
    return Boolean(goal && distance(this.camera.toScreen(goal), at) < FINGER * 0.7);
  }
  /** The nearest, and one that stands rather than one that lies under it. */
  unitAt(at, least) {
    const { planner, camera } = this;
    const apart = (unit) => distance(camera.toScreen(placeOf(unit)), at);
    const under = planner.units.filter((unit) => apart(unit) <= Math.max(least, radiusOf(unit, camera.scale) + 2));
    return under.sort(
      (one, other) => Number(planner.isFallen(one)) - Number(planner.isFallen(other)) || apart(one) - apart(other)
    )[0];
  }
  key({ key, shiftKey, target: target2 }) {
    const { planner, camera } = this;
    const focused = planner.units.find((unit) => unit.id === target2.dataset.unit);
    const arrow = ARROWS[key];
    if (arrow && focused && focused !== planner.selected && planner.ready.includes(focused)) planner.pick(focused);
    const { selected } = planner;
    if (arrow && selected && planner.mayMove) {
      const [[x3, y3], step] = [planner.goal ?? placeOf(selected), (selected.base_diameter ?? 1) / (shiftKey ? 10 : 2)];
      planner.pointTo([x3 + arrow[0] * step, y3 + arrow[1] * step]);
    } else if (arrow) {
      camera.isHeld = true;
      camera.pan([-40 * arrow[0], -40 * arrow[1]]);
    } else if (key === "Enter" && planner.draft && (!focused || focused === selected)) void planner.confirm();
    else if ((key === "Enter" || key === " ") && focused) planner.pick(focused);
    else if (key === "Escape") planner.clear();
    else if (key === "+" || key === "=" || key === "-") this.zoomBy(key === "-" ? 1 / 1.4 : 1.4);
    else return false;
    return true;
  }
};
function placeOn(event) {
  const { left: left2, top } = event.currentTarget.getBoundingClientRect();
  return [event.clientX - left2, event.clientY - top];
}

// src/screens/table/plans.tsx
function UnderUnits({ planner }) {
  const { reach, shortReach, selected, draft, view, style } = planner;
  const rings = (outline) => outline.map((ring2) => `${pathData(ring2)}z`).join("");
  const threat = view.pending && style.threat?.(view);
  const targets = draft ? [] : planner.targets;
  return /* @__PURE__ */ a2($, { children: [
    reach && /* @__PURE__ */ a2($, { children: [
      /* @__PURE__ */ a2("path", { class: "beyond", d: `M0 0H${view.table.width}V${view.table.height}H0z${rings(reach.outline)}` }),
      reach.outline.length > 0 && /* @__PURE__ */ a2("path", { class: "reach", d: rings(reach.outline) })
    ] }),
    shortReach && /* @__PURE__ */ a2("path", { class: "reach short", d: rings(shortReach.outline) }),
    /* @__PURE__ */ a2(Trails, { log: planner.session.log }),
    targets.map(({ unit, isOpen }) => /* @__PURE__ */ a2(
      Line,
      {
        planner,
        between: [selected?.id, unit.id],
        kind: classes("sight", { open: isOpen })
      },
      unit.id
    )),
    draft?.sights?.map((ids) => /* @__PURE__ */ a2(Line, { planner, between: ids, kind: "sight open" })),
    threat && /* @__PURE__ */ a2(Line, { planner, between: threat, kind: "sight open" })
  ] });
}
function OverUnits({ planner, scale }) {
  const { draft } = planner;
  const { log, firstVersion } = planner.session;
  const news = log.slice(-2).filter((entry) => entry.version > firstVersion);
  return /* @__PURE__ */ a2($, { children: [
    draft && /* @__PURE__ */ a2(MoveInHand, { planner, scale, draft }),
    news.map(({ version, events }) => /* @__PURE__ */ a2("g", { class: "news", children: events.map((event) => /* @__PURE__ */ a2(Flash, { planner, scale, event })) }, version))
  ] });
}
function Line({ planner, between: between2, kind }) {
  const ends = between2.flatMap((id) => unitIn(planner.view, id)?.position ?? []);
  return ends.length === 4 ? /* @__PURE__ */ a2("path", { class: kind, d: `M${ends.join(" ")}` }) : null;
}
function MoveInHand({ planner, scale, draft }) {
  const { preview, view } = planner;
  const refused = preview?.legal === false;
  const last = draft.lines.at(-1);
  const cost = typeof preview?.cost === "number" && `${refused ? "✕ " : ""}${planner.length(preview.cost)}`;
  return /* @__PURE__ */ a2($, { children: [
    draft.lines.map((line) => /* @__PURE__ */ a2($, { children: [
      /* @__PURE__ */ a2("path", { class: classes("way", { refused }), d: pathData(line.points) }),
      /* @__PURE__ */ a2(Ghost, { planner, scale, line })
    ] })),
    last && refused && preview.legal_path && /* @__PURE__ */ a2("path", { class: "way", d: pathData([last.points[0], ...preview.legal_path]) }),
    last && cost && /* @__PURE__ */ a2(At, { point: last.points.at(-1), scale, children: /* @__PURE__ */ a2(
      Pill,
      {
        text: cost,
        y: -radiusOf(unitIn(view, last.unit) ?? {}, scale) - 24,
        kind: refused ? "refused" : "cost"
      }
    ) }),
    draft.spot && /* @__PURE__ */ a2(At, { point: draft.spot, scale, children: /* @__PURE__ */ a2("circle", { class: "ring", r: 16 }) })
  ] });
}
function Ghost({ planner, scale, line }) {
  const { view, style } = planner;
  const unit = unitIn(view, line.unit);
  return /* @__PURE__ */ a2(At, { point: line.points.at(-1), scale, class: "ghost", children: /* @__PURE__ */ a2(
    Counter,
    {
      side: sideNumber(view, (unit ?? planner.selected)?.side),
      icon: line.icon ?? style.iconOf(unit ?? {}),
      radius: radiusOf(unit ?? {}, scale)
    }
  ) });
}
function Trails({ log }) {
  const moves = (entry) => entry.events.filter((event) => event.type === "moved" && event.point && event.path);
  const latest = log.slice(-4).findLast((entry) => moves(entry).length || entry.operation === "undo");
  return latest ? moves(latest).map(({ point, path }) => /* @__PURE__ */ a2("path", { class: "trail", d: pathData([point, ...path]) })) : null;
}
function Flash({ planner, scale, event: { unit, target_unit, rolls } }) {
  const target2 = unitIn(planner.view, target_unit);
  if (!target2?.position || !rolls?.length) return null;
  return /* @__PURE__ */ a2($, { children: [
    /* @__PURE__ */ a2(Line, { planner, between: [unit, target_unit], kind: "tracer" }),
    rolls.some((roll) => roll.success) && /* @__PURE__ */ a2(At, { point: target2.position, scale, children: /* @__PURE__ */ a2("circle", { class: "burst", r: radiusOf(target2, scale) + 8 }) })
  ] });
}

// src/screens/table/board.tsx
function Board({ planner, picture, children }) {
  const [camera] = s2(() => new Camera(planner.view.table));
  const [gestures] = s2(() => new Gestures(planner, camera));
  const [framing] = s2(() => new Framing(planner, camera));
  const board = _2(null);
  d2(() => {
    const watcher = new ResizeObserver(act(([entry]) => camera.resize(entry.contentRect)));
    watcher.observe(board.current);
    return () => watcher.disconnect();
  }, []);
  if (!gestures.isActive) framing.followPlay();
  const showAll = act(() => {
    camera.isHeld = true;
    camera.showAll();
  });
  const label = t2(
    "The table. Arrow keys plan a move, and Enter plays it.",
    "La table. Les flèches préparent un mouvement, Entrée le joue."
  );
  return /* @__PURE__ */ a2("section", { class: "board", ref: board, children: [
    /* @__PURE__ */ a2("svg", { class: "table", tabindex: 0, role: "application", "aria-label": label, ...gestures.handlers, children: camera.size[0] > 0 && /* @__PURE__ */ a2(World, { planner, picture, camera, slides: !camera.isHeld && !gestures.isActive }) }),
    /* @__PURE__ */ a2("div", { class: "zoom", children: [
      /* @__PURE__ */ a2(Tool, { icon: "plus", label: t2("Zoom in", "Agrandir"), onClick: () => gestures.zoomBy(1.5) }),
      /* @__PURE__ */ a2(Tool, { icon: "minus", label: t2("Zoom out", "Réduire"), onClick: () => gestures.zoomBy(1 / 1.5) }),
      /* @__PURE__ */ a2(Tool, { icon: "fit", label: t2("Show the whole table", "Voir toute la table"), onClick: showAll })
    ] }),
    children
  ] });
}
function Tool({ icon, label, onClick }) {
  return /* @__PURE__ */ a2("button", { class: "tool", "data-repeats": true, "aria-label": label, title: label, onClick, children: /* @__PURE__ */ a2(Icon, { name: icon }) });
}
function World({ planner, picture, camera, slides }) {
  const { view, style, units, selected, inspected } = planner;
  const { scale } = camera;
  const ready = new Set(planner.ready);
  const fallen = units.filter((unit) => planner.isFallen(unit));
  const standing3 = units.filter((unit) => !planner.isFallen(unit));
  const token = (unit) => {
    const acting = unit === selected || view.waiting_for.some((each) => each.unit === unit.id);
    const states = { acting, ready: ready.has(unit), inspected: unit === inspected };
    return /* @__PURE__ */ a2(Token, { planner, unit, scale, states }, unit.id);
  };
  return /* @__PURE__ */ a2(
    "g",
    {
      class: classes("world", { slides }),
      style: `transform:${camera.transform};--px:${1 / scale}px`,
      "data-scale": scale,
      children: [
        /* @__PURE__ */ a2(Ground, { table: view.table, game: view.ruleset, scale, picture }),
        style.marks(view).map((mark) => /* @__PURE__ */ a2(Marker, { mark, side: sideNumber(view, mark.side), scale })),
        /* @__PURE__ */ a2(UnderUnits, { planner }),
        /* @__PURE__ */ a2("g", { children: fallen.map(token) }),
        /* @__PURE__ */ a2("g", { children: standing3.map(token) }),
        /* @__PURE__ */ a2("g", { class: "over", "aria-hidden": true, children: [
          /* @__PURE__ */ a2(
            Labels,
            {
              units: standing3,
              odds: planner.draft ? [] : oddsOf(planner),
              first: [inspected, selected],
              scale,
              edges: [camera.toTable([0, 0])[0], camera.toTable(camera.size)[0]]
            }
          ),
          planner.desk.overlay?.(scale),
          planner.tool?.overlay(scale),
          /* @__PURE__ */ a2(OverUnits, { planner, scale })
        ] })
      ]
    }
  );
}
function oddsOf(planner) {
  return planner.targets.flatMap((target2) => {
    const chance = planner.headline(target2);
    return chance === void 0 ? [] : [[target2.unit, percent(chance)]];
  });
}
function Token({ planner, unit, scale, states }) {
  const { view, style } = planner;
  const radius = radiusOf(unit, scale);
  const fallen = planner.isFallen(unit);
  const health = style.healthOf?.(unit) ?? 1;
  const spent = !fallen && !states.acting && style.isSpent(unit, view);
  const posture = fallen ? void 0 : style.postureOf?.(unit);
  const label = [nameOf(unit), sideName(view, unit.side), posture ?? term(style.terms, unit.status)].join(", ");
  return /* @__PURE__ */ a2(
    At,
    {
      point: placeOf(unit),
      scale,
      class: classes("unit slides", { ...states, fallen, spent, down: posture, hidden: unit.visibility === "hidden" }),
      "data-unit": unit.id,
      tabindex: fallen ? -1 : 0,
      role: "button",
      "aria-label": label,
      children: [
        /* @__PURE__ */ a2("title", { children: label }),
        /* @__PURE__ */ a2("circle", { class: "ring", r: radius * 1.1 + 4 }),
        /* @__PURE__ */ a2(Counter, { side: sideNumber(view, unit.side), icon: fallen ? "fallen" : style.iconOf(unit), radius }),
        posture && /* @__PURE__ */ a2(Down, { radius }),
        !fallen && health < 1 && /* @__PURE__ */ a2(HealthBar, { share: health, radius })
      ]
    }
  );
}

// src/play/log.tsx
var PAGE = 30;
function Log({ session }) {
  const [count, setCount] = s2(PAGE);
  const { log, seat } = session;
  const entries = A2(
    () => /* @__PURE__ */ a2(Entries, { session, count }),
    [log.length, count, catalogue(seat.ruleset)]
  );
  return /* @__PURE__ */ a2("section", { class: "log", "aria-label": t2("Log", "Journal"), tabIndex: 0, children: [
    /* @__PURE__ */ a2("h3", { children: t2("Log", "Journal") }),
    entries,
    toldIn(log).length > count && /* @__PURE__ */ a2("button", { class: "wide", onClick: () => setCount(count + PAGE), children: t2("Show earlier", "Voir plus ancien") })
  ] });
}
function toldIn(log) {
  return log.filter((entry) => entry.events.length);
}
function summaryOf({ type, summary }) {
  if (type === "undo_requested")
    return t2("A player asks to take play back.", "Un joueur demande un retour en arrière.");
  return type === "undone" ? t2("Play is taken back.", "Retour en arrière.") : summary;
}
function Recipients({ event: { type, units }, view }) {
  if (!units?.length || !["bonuses", "penalties"].includes(type)) return null;
  const shares = [...new Set(units)].flatMap((id) => {
    const [unit, count] = [unitIn(view, id), units.filter((each) => each === id).length];
    return unit ? `${nameOf(unit)} ${signed(type === "bonuses" ? count : -count)}` : [];
  });
  return /* @__PURE__ */ a2("p", { class: "quiet", children: shares.join(", ") });
}
function Entries({ session: { log, view, seat }, count }) {
  const standing3 = new Set(standingEntries(log));
  const shown = toldIn(log).slice(-count).reverse();
  return /* @__PURE__ */ a2("ol", { class: "entries", children: shown.map((entry) => {
    const undone = isPlay(entry) && !standing3.has(entry);
    return /* @__PURE__ */ a2("li", { class: classes(`side-${sideNumber(view, entry.side)}`, { undone }), children: [
      undone && /* @__PURE__ */ a2("small", { children: t2("Taken back", "Annulé") }),
      entry.events.map((event) => /* @__PURE__ */ a2("div", { class: "event", "data-type": event.type, children: [
        /* @__PURE__ */ a2("p", { children: summaryOf(event) }),
        /* @__PURE__ */ a2(Recipients, { event, view }),
        event.rolls?.map((roll) => /* @__PURE__ */ a2(RollInFull, { roll, ruleset: seat.ruleset }))
      ] }))
    ] }, entry.version);
  }) });
}
function Bulletin({ session: { log, firstVersion } }) {
  const news = log.slice(-3).filter((entry2) => entry2.version > firstVersion);
  const isAttack = (event) => event.rolls?.length && event.target_unit;
  const entry = news.findLast(({ events }) => events.some(isAttack));
  const attacks = entry?.events.filter(isAttack).slice(-2);
  return /* @__PURE__ */ a2("div", { class: "bulletin", children: [
    entry && /* @__PURE__ */ a2("div", { "aria-hidden": true, children: attacks.map(({ rolls, summary }) => /* @__PURE__ */ a2("p", { children: [
      /* @__PURE__ */ a2("span", { class: "throw", children: /* @__PURE__ */ a2(Dice, { roll: rolls[0] }) }),
      /* @__PURE__ */ a2("span", { children: summary })
    ] })) }, entry.version),
    /* @__PURE__ */ a2("p", { class: "unseen", "aria-live": "polite", children: news.at(-1)?.events.map(summaryOf).join(" ") })
  ] });
}

// src/ui/menu-item.tsx
function MenuItem({ label, close, action }) {
  const choose = () => {
    close();
    action();
  };
  return /* @__PURE__ */ a2("button", { class: "choice", type: "button", onClick: choose, children: label });
}

// src/play/concede.tsx
async function concede(planner, side) {
  const isSure = await ask(t2("Concede the game?", "Abandonner la partie ?"), t2("Concede", "Abandonner"), () => /* @__PURE__ */ a2("p", { children: t2("This cannot be taken back.", "C’est sans retour.") }));
  if (isSure) await planner.play({ operation: "concede", body: { side } });
}

// src/play/seats.tsx
function shareSeats({ session: { made, seat }, view }) {
  const tokens = made.tokens;
  const isLocal = /^(127\.|localhost$|\[::1\])/.test(location.hostname);
  show(t2("A link for each seat", "Un lien pour chaque place"), () => /* @__PURE__ */ a2($, { children: [
    /* @__PURE__ */ a2("p", { children: t2(
      "Whoever has a link has that seat, so send each to one person.",
      "Qui a un lien a la place : n’envoyez chacun qu’à une personne."
    ) }),
    isLocal && /* @__PURE__ */ a2("p", { class: "hint", children: t2(
      "This server’s address only works on this computer.",
      "L’adresse de ce serveur ne vaut que sur cet ordinateur."
    ) }),
    view.sides.map(({ id, name }, index) => /* @__PURE__ */ a2(
      SeatLink,
      {
        game: seat,
        token: tokens.sides[id],
        name: id === view.you.side ? t2(`${name} (you)`, `${name} (vous)`) : name,
        side: index
      }
    )),
    /* @__PURE__ */ a2(SeatLink, { game: seat, token: tokens.spectator, name: t2("Spectator", "Spectateur") }),
    /* @__PURE__ */ a2(
      SeatLink,
      {
        game: seat,
        token: tokens.referee,
        name: t2("Referee: sees all, plays any side", "Arbitre : voit tout, joue tous les camps")
      }
    )
  ] }));
}
function SeatLink({ game, token, name, side }) {
  return token ? /* @__PURE__ */ a2(CopiedLink, { name, side, address: link(seatAddress({ ...game, token, bots: [] })) }) : null;
}
function CopiedLink({ name, side, address: address2 }) {
  const field = _2(null);
  const [isCopied, setCopied] = s2(false);
  function copy() {
    field.current.select();
    navigator.clipboard?.writeText(address2).then(
      () => setCopied(true),
      () => {
      }
    );
  }
  return /* @__PURE__ */ a2("div", { class: "seat", children: [
    /* @__PURE__ */ a2("b", { children: [
      side !== void 0 && /* @__PURE__ */ a2(Badge, { side }),
      name
    ] }),
    /* @__PURE__ */ a2("div", { class: "row", children: [
      /* @__PURE__ */ a2("input", { ref: field, class: "grow", readOnly: true, value: address2, "aria-label": name }),
      /* @__PURE__ */ a2("button", { type: "button", onClick: copy, onBlur: () => setCopied(false), children: isCopied ? t2("Copied", "Copié") : t2("Copy", "Copier") })
    ] })
  ] });
}

// src/play/correspondence.tsx
var LONGEST_TIMER_MS = 2 ** 31 - 1;
function Correspondence({ planner }) {
  const { view, session } = planner;
  const { side } = view.you;
  const invite = view.awaits_opponent && session.made?.invite;
  const offer = side && !view.draw_offers?.includes(side) && view.draw_offers?.[0];
  const undo = side && view.undo_request;
  if (view.status === "finished") return null;
  return /* @__PURE__ */ a2($, { children: [
    invite && /* @__PURE__ */ a2(
      CopiedLink,
      {
        name: t2("Send this invitation. It works once.", "Envoyez cette invitation. Elle ne sert qu’une fois."),
        address: link(inviteAddress(session.seat, invite))
      }
    ),
    Object.entries(view.deadlines ?? {}).map(([late, time]) => /* @__PURE__ */ a2(Deadline, { planner, side: late, time: new Date(time) }, late)),
    offer && /* @__PURE__ */ a2(
      Request,
      {
        text: t2(
          `${sideName(view, offer)}: a draw is offered. Play on to decline.`,
          `${sideName(view, offer)} : la partie nulle est proposée. Jouez pour refuser.`
        ),
        verb: t2("Accept the draw…", "Accepter la nulle…"),
        onAgree: () => offerDraw(planner)
      }
    ),
    undo && undo.side === side && /* @__PURE__ */ a2("p", { class: "hint", children: t2("You have asked to take back.", "Vous avez demandé un retour en arrière.") }),
    undo && undo.side !== side && /* @__PURE__ */ a2(
      Request,
      {
        text: t2(
          "Your opponent asks to take back what follows. Play on to decline.",
          "Votre adversaire demande d’annuler ce qui suit. Jouez pour refuser."
        ),
        details: session.log.slice(undo.to_version).filter(isPlay).flatMap(({ events }) => events[0]?.summary ?? []),
        verb: t2("Agree to take it back", "Accepter d’annuler"),
        onAgree: () => planner.play({ operation: "undo", body: { to_version: undo.to_version } })
      }
    )
  ] });
}
function Request({ text, details = [], verb, onAgree }) {
  return /* @__PURE__ */ a2("div", { class: "card stack", role: "status", children: [
    /* @__PURE__ */ a2("p", { children: text }),
    details.map((detail) => /* @__PURE__ */ a2("p", { class: "quiet", children: detail })),
    /* @__PURE__ */ a2("button", { onClick: onAgree, children: verb })
  ] });
}
function Deadline({ planner, side, time }) {
  const { view } = planner;
  const left2 = time.getTime() - Date.now();
  y2(() => {
    const timer2 = left2 > 0 ? setTimeout(redraw, Math.min(left2, LONGEST_TIMER_MS)) : void 0;
    return () => clearTimeout(timer2);
  });
  const name = sideName(view, side);
  const when = time.toLocaleString(language, { weekday: "long", hour: "numeric", minute: "2-digit" });
  if (left2 > 0) return /* @__PURE__ */ a2("p", { class: "hint deadline", children: t2(`${name}: until ${when}.`, `${name} : jusqu’à ${when}.`) });
  const text = t2(`${name}: time is up.`, `${name} : le temps est écoulé.`);
  if (side === view.you.side || !(view.you.side || planner.isReferee)) return /* @__PURE__ */ a2("p", { class: "fault", children: text });
  return /* @__PURE__ */ a2(
    Request,
    {
      text,
      verb: view.on_timeout === "forfeit" ? t2("Claim the win", "Réclamer la victoire") : t2("Make them pass", "Faire passer son tour"),
      onAgree: () => planner.play({ operation: "claim", body: {} })
    }
  );
}
async function offerDraw(planner) {
  const isOffered = planner.view.draw_offers?.length;
  const verb = isOffered ? t2("Accept the draw", "Accepter la nulle") : t2("Offer a draw", "Proposer la nulle");
  const isSure = await ask(t2("End the game in a draw?", "Finir sur une partie nulle ?"), verb, () => null);
  if (isSure) await planner.play({ operation: "offer-draw", body: {} });
}
async function erase({ session }) {
  const isSure = await ask(
    t2("Erase the game from the server?", "Effacer la partie du serveur ?"),
    t2("Erase it", "L’effacer"),
    () => /* @__PURE__ */ a2("p", { children: t2(
      "It is gone for good once both players have asked.",
      "Elle disparaît pour de bon quand les deux joueurs l’ont demandé."
    ) })
  );
  if (!isSure) return;
  const isGone = await session.game.erase().catch((error) => void session.complain(error));
  if (isGone) {
    forgetGame(session.seat.id);
    location.hash = "#/";
  } else if (isGone === false)
    tell(
      t2("You have asked", "C’est demandé"),
      t2("It stays until your opponent asks too.", "Elle reste jusqu’à ce que votre adversaire le demande aussi.")
    );
  redraw();
}

// src/play/notifications.ts
var DISCORD = /^https:\/\/(\w+\.)?discord(app)?\.com\//;
async function chooseNotifications(session) {
  const title = "Notifications";
  const status = await session.game.notifications.status().catch((error) => void session.complain(error));
  if (!status) return redraw();
  if (!status.available) return tell(title, t2("This server sends none.", "Ce serveur n’en envoie pas."));
  const label = t2("Address of a Discord webhook, or of your own", "Adresse d’un webhook Discord, ou du vôtre");
  await fillIn({
    title,
    verb: t2("Save", "Enregistrer"),
    hint: standing2(status),
    fields: [{ name: "url", label, longest: 2e3, optional: status.subscribed }],
    send: ({ url }) => subscribe(session, url).then(() => void 0, explained)
  });
}
function standing2({ subscribed, last_delivery }) {
  if (!subscribed)
    return t2(
      "Be told when it is your turn, even with this page closed.",
      "Soyez prévenu de votre tour, même quand cette page est fermée."
    );
  const hasFailed = last_delivery?.error || (last_delivery?.http_status ?? 0) >= 300;
  return [
    t2(
      "They are on. Leave the address blank to stop them.",
      "Elles sont actives. Laissez l’adresse vide pour les arrêter."
    ),
    hasFailed ? t2("The last one did not arrive.", "La dernière n’est pas arrivée.") : ""
  ].join(" ");
}
async function subscribe({ game }, url) {
  if (!url) return game.notifications.unsubscribe();
  const isDiscord = DISCORD.test(url);
  const { signing_secret } = await game.notifications.subscribe(isDiscord ? { url, format: "discord" } : { url });
  const secret = t2(
    `They are signed with this secret: ${signing_secret}`,
    `Elles sont signées de ce secret : ${signing_secret}`
  );
  tell(t2("Notifications are on", "Les notifications sont actives"), isDiscord ? "" : secret);
}

// src/play/remarks.ts
function rollDice({ session }) {
  return fillIn({
    title: t2("Roll dice", "Lancer des dés"),
    verb: t2("Roll", "Lancer"),
    fields: [
      { name: "formula", label: t2("Dice", "Dés"), value: "2D6" },
      { name: "label", label: t2("What for (optional)", "Pour quoi (facultatif)"), optional: true },
      { name: "private", label: t2("In secret", "En secret"), value: false }
    ],
    send: (body) => session.refusalOf({ operation: "roll", body })
  });
}
function writeNote({ session, view }) {
  const sides = view.sides.map(({ id, name }) => [id, name]);
  return fillIn({
    title: t2("Write in the log", "Écrire dans le journal"),
    verb: t2("Write it", "Écrire"),
    fields: [
      { name: "text", label: "Note", longest: 2e3 },
      { name: "side", label: t2("For", "Pour"), options: [["", t2("Everybody", "Tout le monde")], ...sides] }
    ],
    send: (body) => session.refusalOf({ operation: "note", body })
  });
}

// src/play/menu.tsx
function Menu({ planner, close, items, settings }) {
  const { session, view, isReferee } = planner;
  const { lastPlay, made } = session;
  const { side } = view.you;
  const sides = view.sides.filter(
    ({ id, conceded }) => view.status === "active" && !conceded && (isReferee || id === side)
  );
  const mayWrite = (side || isReferee) && view.status !== "finished";
  const mayDraw = side && sides.length > 0 && !made?.isSolo && !view.draw_offers?.includes(side);
  const mayErase = view.status === "finished" && !view.refereed;
  const takeBack = view.refereed ? t2("Take back my last command", "Annuler ma dernière action") : t2("Ask to take back my last command", "Demander d’annuler ma dernière action");
  const giveUp = (name) => isReferee ? t2(`${name}: concede…`, `${name} : abandonner…`) : t2("Concede…", "Abandonner…");
  const item = (label, action) => /* @__PURE__ */ a2(MenuItem, { label, close, action });
  return /* @__PURE__ */ a2($, { children: [
    /* @__PURE__ */ a2("div", { class: "stack", children: [
      items,
      lastPlay && item(takeBack, () => session.takeBack(lastPlay)),
      made && view.refereed && item(t2("Links for the seats", "Liens des places"), () => shareSeats(planner)),
      mayWrite && item(t2("Roll dice…", "Lancer des dés…"), () => rollDice(planner)),
      mayWrite && item(t2("Write in the log…", "Écrire dans le journal…"), () => writeNote(planner)),
      mayWrite && !made?.isSolo && item("Notifications…", () => chooseNotifications(session)),
      mayDraw && item(t2("Offer a draw…", "Proposer la nulle…"), () => offerDraw(planner)),
      mayErase && item(t2("Erase the game…", "Effacer la partie…"), () => erase(planner)),
      sides.map(({ id, name }) => item(giveUp(name), () => concede(planner, id)))
    ] }),
    planner.style.question && sides.map((each) => /* @__PURE__ */ a2(Reactions, { planner, side: each }, each.id)),
    settings,
    /* @__PURE__ */ a2("a", { class: "button wide", href: "#/", children: [
      /* @__PURE__ */ a2(Icon, { name: "house" }),
      t2("Leave the table", "Quitter la table")
    ] })
  ] });
}
function Reactions({ planner, side }) {
  const options = [
    ["ask", t2("Ask", "Demander")],
    ["auto", t2("Automatic", "Automatiques")],
    ["never", t2("Never", "Jamais")]
  ];
  return /* @__PURE__ */ a2(
    Picker,
    {
      legend: planner.isReferee ? t2(`Reactions: ${side.name}`, `Réactions : ${side.name}`) : t2("Reactions", "Réactions"),
      options: options.filter(([name]) => name !== "auto" || planner.view.table),
      picked: side.reactions ?? "ask",
      onPick: (reactions) => planner.play({ operation: "standing-orders", body: { side: side.id, reactions } })
    }
  );
}

// src/play/cards.tsx
function rangeTo(planner, unit) {
  const { selected } = planner;
  const seen = planner.view.table && selected && selected !== unit && planner.measure(selected, unit);
  if (!seen) return void 0;
  return `${planner.length(seen.distance)} · ${seen.sight ? term(COVER, seen.cover) : t2("Out of sight", "Hors de vue")}`;
}
function conditionLabel({ label, value, turns }) {
  const left2 = turns ? t2(` · turns left: ${turns}`, ` · tours restants : ${turns}`) : "";
  return `${label} ${signed(value)}${left2}`;
}
function Conditions({ planner: { view } }) {
  if (!view.conditions?.length) return null;
  return /* @__PURE__ */ a2("p", { class: "tags", children: view.conditions.map((each) => /* @__PURE__ */ a2("span", { children: conditionLabel(each) })) });
}
function UnitBadge({ planner: { view, style }, unit }) {
  return /* @__PURE__ */ a2(Badge, { side: sideNumber(view, unit.side), icon: style.iconOf(unit) });
}
function Sheet({ planner: { view, style }, unit }) {
  const tags = [
    unit.status !== "active" && term(style.terms, unit.status),
    unit.visibility === "hidden" && t2("Hidden from the enemy", "Caché à l’ennemi"),
    unit.visibility === "masked" && t2("Statistics masked", "Profil masqué"),
    ...style.tagsOf(unit, view),
    ...(unit.conditions ?? []).map(conditionLabel)
  ];
  return /* @__PURE__ */ a2($, { children: [
    /* @__PURE__ */ a2("dl", { class: "facts", children: style.factsOf(unit, view).map(([label, value]) => /* @__PURE__ */ a2("div", { children: [
      /* @__PURE__ */ a2("dt", { children: label }),
      /* @__PURE__ */ a2("dd", { children: value })
    ] })) }),
    /* @__PURE__ */ a2("p", { class: "tags", children: tags.map((tag) => tag && /* @__PURE__ */ a2("span", { children: tag })) })
  ] });
}
function UnitCard({ planner, unit }) {
  return /* @__PURE__ */ a2("article", { class: classes("card", { inspected: unit !== planner.selected }), children: [
    /* @__PURE__ */ a2("header", { children: [
      /* @__PURE__ */ a2(UnitBadge, { planner, unit }),
      /* @__PURE__ */ a2("h2", { children: nameOf(unit) }),
      /* @__PURE__ */ a2("small", { children: rangeTo(planner, unit) ?? sideName(planner.view, unit.side) })
    ] }),
    /* @__PURE__ */ a2(Sheet, { planner, unit })
  ] });
}
function Aims({ planner: { view, style } }) {
  return /* @__PURE__ */ a2("ul", { class: "aims", children: view.sides.map(({ id, name }, index) => /* @__PURE__ */ a2("li", { children: [
    /* @__PURE__ */ a2(Badge, { side: index }),
    /* @__PURE__ */ a2("span", { children: [
      /* @__PURE__ */ a2("b", { children: name }),
      /* @__PURE__ */ a2("small", { children: style.aimOf(id, view) })
    ] })
  ] }, id)) });
}

// src/screens/table/help.tsx
function Help({ planner }) {
  const { ruleset } = planner;
  return /* @__PURE__ */ a2($, { children: [
    /* @__PURE__ */ a2(Aims, { planner }),
    /* @__PURE__ */ a2("dl", { class: "how", children: [
      /* @__PURE__ */ a2(How, { what: t2("Move", "Bouger"), children: t2(
        "Drag a ringed unit, or tap the lit ground and confirm.",
        "Faites glisser une unité cerclée, ou touchez le sol éclairé et confirmez."
      ) }),
      /* @__PURE__ */ a2(How, { what: t2("Attack", "Attaquer"), children: t2(
        "Tap an enemy that shows a percentage, then pick the attack.",
        "Touchez un ennemi marqué d’un pourcentage, puis choisissez l’attaque."
      ) }),
      /* @__PURE__ */ a2(How, { what: t2("Look", "Regarder"), children: t2(
        "Drag the ground to pan. Pinch or scroll to zoom.",
        "Faites glisser le sol. Pincez ou faites défiler pour zoomer."
      ) }),
      /* @__PURE__ */ a2(How, { what: t2("Keys", "Clavier"), children: t2(
        "Tab to a unit. Arrows plan its move (Shift for small steps), Enter plays it, Escape cancels.",
        "Tab jusqu’à une unité. Les flèches préparent son mouvement (Maj : petits pas), Entrée le joue, Échap l’annule."
      ) })
    ] }),
    /* @__PURE__ */ a2("ul", { class: "legend", children: [
      ["light", "heavy"].map((cover) => /* @__PURE__ */ a2(Swatch, { game: ruleset, area: { cover }, label: term(COVER, cover) })),
      ["difficult", "impassable", "building"].map((ground) => /* @__PURE__ */ a2(Swatch, { game: ruleset, area: { ground }, label: term(GROUNDS, ground) }))
    ] })
  ] });
}
function How({ what, children }) {
  return /* @__PURE__ */ a2("div", { children: [
    /* @__PURE__ */ a2("dt", { children: what }),
    /* @__PURE__ */ a2("dd", { children })
  ] });
}
function Swatch({ game, area, label }) {
  const size = 2 * (propSpacing(game, "light") ?? 1);
  const polygon = [
    [0, 0],
    [size, 0],
    [size, size],
    [0, size]
  ];
  return /* @__PURE__ */ a2("li", { children: [
    /* @__PURE__ */ a2("svg", { viewBox: `0 0 ${size} ${size}`, "aria-hidden": true, children: /* @__PURE__ */ a2(Patch, { area: { polygon, ...area }, game, mostProps: 9 }) }),
    label
  ] });
}

// src/screens/table/referee/rulings.ts
function makeRuling({ session }, { title, operation, fields, body }, hint) {
  const send = (values) => session.refusalOf({ operation, body: body(values) });
  return fillIn({ title, hint, verb: t2("Confirm", "Confirmer"), fields, send });
}
function rulingsOn(planner, unit) {
  const isInPlay = planner.view.status === "active" && !planner.isFallen(unit);
  return [
    ...isInPlay ? commandsFor(planner, unit) : [],
    ...conditionRulings(planner, unit),
    changing(planner, unit),
    {
      title: t2("Remove from the game", "Retirer de la partie"),
      operation: "edit",
      fields: [],
      body: () => ({ remove: [unit.id] })
    }
  ];
}
function commandsFor(planner, unit) {
  const { damage, check } = GAMES[planner.ruleset].rulings;
  const others = planner.units.filter((other) => other !== unit && !planner.isFallen(other)).sort((one, other) => Number(one.side === unit.side) - Number(other.side === unit.side));
  const amounts = [
    ["1", t2("Give one", "En donner une")],
    ["-1", t2("Take one away", "En retirer une")]
  ];
  return [
    {
      title: t2("Apply damage", "Infliger des dégâts"),
      operation: "actions/damage",
      fields: damage(),
      body: (values) => ({ ...values, target: unit.id })
    },
    {
      title: check ? t2("Call for a check", "Demander un test") : t2("Call for a morale test", "Demander un test de moral"),
      operation: "actions/call-check",
      fields: check?.(unit) ?? [],
      body: (values) => ({ ...values, unit: unit.id })
    },
    {
      title: t2("Make it attack", "Faire attaquer"),
      operation: "actions/force-attack",
      fields: [
        { name: "target", label: t2("Target", "Cible"), options: others.map((other) => [other.id, nameOf(other)]) },
        { name: "melee", label: t2("Hand to hand", "Au corps à corps"), value: false }
      ],
      body: (values) => ({ ...values, unit: unit.id })
    },
    {
      title: t2("Give or take an action", "Donner ou retirer une action"),
      operation: "actions/grant",
      fields: [{ name: "actions", label: "Action", options: amounts }],
      body: ({ actions }) => ({ unit: unit.id, actions: Number(actions) })
    }
  ];
}
function changing({ ruleset, style }, unit) {
  const { statuses, profile } = GAMES[ruleset].rulings;
  const visibilities = [
    ["open", t2("Seen in full", "Visible")],
    ["masked", t2("Statistics masked", "Profil masqué")],
    ["hidden", t2("Hidden from the enemy", "Caché à l’ennemi")]
  ];
  const fields = [
    { name: "name", label: t2("Name", "Nom"), value: nameOf(unit) },
    {
      name: "status",
      label: t2("Status", "État"),
      value: unit.status,
      options: [.../* @__PURE__ */ new Set([...statuses, unit.status])].map((status) => [status, term(style.terms, status)])
    },
    { name: "visibility", label: t2("Visibility", "Visibilité"), value: unit.visibility, options: visibilities },
    ...profile(unit)
  ];
  function body(values) {
    const changed = fields.filter(({ name, value }) => values[name] !== value).map(({ name }) => [name, values[name]]);
    return { update: [{ id: unit.id, ...Object.fromEntries(changed) }] };
  }
  return { title: t2("Change the unit", "Modifier l’unité"), operation: "edit", fields, body };
}
function keyOf({ label, value, applies_to, against }) {
  return JSON.stringify([label, value, applies_to, against]);
}
function conditionRulings(planner, unit) {
  const held = () => (unit ? unitIn(planner.view, unit.id) : planner.view)?.conditions ?? [];
  const editTo = (conditions) => unit ? { update: [{ id: unit.id, conditions }] } : { conditions };
  const kinds = catalogue(planner.ruleset)?.roll_kinds ?? [];
  const kindName = (kind) => kinds.find(({ id }) => id === kind)?.name ?? kind;
  const against = {
    name: "against",
    label: t2("On rolls made at it", "Sur les jets qui la visent"),
    value: false
  };
  const adding = {
    title: t2("Add a condition", "Ajouter une circonstance"),
    operation: "edit",
    fields: [
      { name: "label", label: t2("Name, such as Darkness", "Nom, comme Obscurité") },
      { name: "kind", label: t2("Rolls", "Jets"), options: kinds.map(({ id, name }) => [id, name]) },
      whole("value", t2("Modifier", "Modificateur"), -1, -100),
      { ...whole("turns", t2("Turns (blank: no end)", "Tours (vide : sans fin)"), null, 1, 1e4), optional: true },
      ...unit ? [against] : []
    ],
    body: ({ kind, ...values }) => editTo([...held(), { ...values, applies_to: [kind] }])
  };
  const ending = {
    title: t2("End a condition", "Lever une circonstance"),
    operation: "edit",
    fields: [
      {
        name: "condition",
        label: t2("Condition", "Circonstance"),
        options: held().map((each) => [
          keyOf(each),
          `${conditionLabel(each)} · ${each.applies_to.map(kindName).join(", ")}`
        ])
      }
    ],
    body({ condition }) {
      const ended = held().findIndex((each) => keyOf(each) === condition);
      return editTo(held().filter((_3, index) => index !== ended));
    }
  };
  return held().length ? [adding, ending] : [adding];
}

// src/screens/table/referee/edits.ts
function rulingsOnTheGame(planner) {
  const { view } = planner;
  const sides = view.sides.map(({ id }) => [id, sideName(view, id)]);
  const lastTurn = whole(
    "last_turn",
    t2("Last turn (blank: none)", "Dernier tour (vide : aucun)"),
    view.last_turn,
    Math.max(1, view.turn),
    1e4
  );
  return [
    ...conditionRulings(planner),
    enlisting(planner, sides),
    ...view.table?.doors?.length ? [workingDoors(planner)] : [],
    {
      title: t2("Set the last turn", "Fixer le dernier tour"),
      operation: "edit",
      fields: [{ ...lastTurn, optional: true }],
      body: ({ last_turn = null }) => ({ last_turn })
    },
    {
      title: t2("End the game", "Terminer la partie"),
      operation: "finish",
      fields: [{ name: "winner", label: t2("Winner", "Vainqueur"), options: [["", t2("Nobody", "Personne")], ...sides] }],
      body: (values) => values
    }
  ];
}
function enlisting({ view, ruleset }, sides) {
  const profiles = catalogue(ruleset)?.profiles ?? [];
  const { width, height } = view.table;
  const place2 = (name, label, most) => ({
    name,
    label,
    value: most / 2,
    range: [0, most],
    isLength: true
  });
  return {
    title: t2("Add a unit", "Ajouter une unité"),
    operation: "edit",
    fields: [
      { name: "profile", label: t2("Profile", "Profil"), options: profiles.map((each) => [each.id, ownName(each)]) },
      { name: "side", label: t2("Side", "Camp"), options: sides },
      place2("x", t2("From the left", "Depuis la gauche"), width),
      place2("y", t2("From the top", "Depuis le haut"), height)
    ],
    body({ profile, side, x: x3, y: y3 }) {
      const id = freshId(`${profile}`, Object.keys(view.units));
      const name = `${ownName(profiles.find((each) => each.id === profile))} ${id.split("-").at(-1)}`;
      return { add: [{ id, name, profile, side, position: [x3, y3] }] };
    }
  };
}
function workingDoors({ view }) {
  const doors = view.table.doors.map((door, index) => {
    const middle = [0, 1].map((axis) => figure((door.from[axis] + door.to[axis]) / 2));
    return [door.id, `${door.name ?? t2(`Door ${index + 1}`, `Porte ${index + 1}`)} (${middle.join(" ; ")})`];
  });
  const states = [
    ["open", t2("Open", "Ouverte")],
    ["shut", t2("Shut", "Fermée")],
    ["locked", t2("Locked", "Verrouillée")]
  ];
  return {
    title: t2("Open or lock a door", "Ouvrir ou verrouiller une porte"),
    operation: "edit",
    fields: [
      {
        name: "id",
        label: t2("Door (from the left; from the top)", "Porte (depuis la gauche ; depuis le haut)"),
        options: doors
      },
      { name: "state", label: t2("State", "État"), options: states }
    ],
    body: ({ id, state }) => ({ doors: [{ id, open: state === "open", locked: state === "locked" }] })
  };
}

// src/screens/table/referee/scenery.ts
var WALL_KINDS = {
  solid: ["Movement and sight", "Le mouvement et la vue"],
  low: ["Movement, like a window", "Le mouvement, comme une fenêtre"],
  screen: ["Sight, like a curtain", "La vue, comme un rideau"]
};
function listOf(name, label, glossary, value) {
  return { name, label, value, options: Object.keys(glossary).map((id) => [id, term(glossary, id)]) };
}
function objectsOf({ view }) {
  return view.objects;
}
function addingWalls(points) {
  return {
    title: t2("Add the wall", "Ajouter le mur"),
    operation: "edit",
    fields: [listOf("kind", t2("It stops", "Il arrête"), WALL_KINDS)],
    body({ kind }) {
      const blocks = { blocks_move: kind !== "screen", blocks_sight: kind !== "low" };
      return { walls: { add: points.slice(1).map((to, index) => ({ from: points[index], to, ...blocks })) } };
    }
  };
}
function addingArea(polygon) {
  return {
    title: t2("Add the area", "Ajouter la zone"),
    operation: "edit",
    fields: [
      listOf("ground", t2("Ground", "Terrain"), GROUNDS, "difficult"),
      listOf("cover", t2("Cover", "Couvert"), COVER)
    ],
    body: (values) => ({ areas: { add: [{ polygon, ...values }] } })
  };
}
function addingObject(planner, position) {
  const { name, fields, body = (values) => values } = GAMES[planner.ruleset].rulings.object();
  const taken = () => [...objectsOf(planner).map(({ id }) => id), ...Object.keys(planner.view.units)];
  return {
    title: t2("Add the object", "Ajouter l’objet"),
    operation: "edit",
    fields: [{ name: "name", label: t2("Name", "Nom"), value: name }, ...fields],
    body: (values) => ({ objects: { add: [{ id: freshId("object", taken()), position, ...body(values) }] } })
  };
}
function removalAt(planner, point, near) {
  const { walls = [], areas = [] } = planner.view.table;
  const removal = (title, outline, body) => ({
    title,
    operation: "edit",
    fields: [],
    body: () => body,
    outline
  });
  const objects = objectsOf(planner);
  const object = objects[nearest(
    objects.map(({ position }) => distance(position, point)),
    near
  )];
  if (object)
    return removal(t2(`Remove ${nameOf(object)}`, `Retirer : ${nameOf(object)}`), [object.position], {
      objects: { remove: [object.id] }
    });
  const lines2 = walls.map(({ from, to }) => [from, to]);
  const wall = nearest(
    lines2.map((line) => distance(pointAlong(line, nearestAlong(line, point)), point)),
    near
  );
  if (wall >= 0) return removal(t2("Remove the wall", "Retirer le mur"), lines2[wall], { walls: { remove: [wall] } });
  const area = areas.findLastIndex(({ polygon }) => encloses(polygon, point));
  const corners = areas[area]?.polygon;
  return corners && removal(t2("Remove the area", "Retirer la zone"), [...corners, corners[0]], { areas: { remove: [area] } });
}
function nearest(distances, most) {
  return distances.indexOf(distances.reduce((one, other) => Math.min(one, other), most));
}

// src/screens/table/referee/scenery-tool.tsx
var JOBS = {
  wall: ["Wall", "Mur"],
  area: ["Area", "Zone"],
  object: ["Object", "Objet"],
  remove: ["Remove", "Retirer"]
};
var PROMPTS = {
  wall: ["Tap each end or corner of the wall.", "Touchez chaque bout ou angle du mur."],
  area: ["Tap each corner of the area.", "Touchez chaque coin de la zone."],
  object: ["Tap where the object goes.", "Touchez l’endroit où poser l’objet."],
  remove: ["Tap a wall, an area or an object.", "Touchez un mur, une zone ou un objet."]
};
function sceneryTool(planner) {
  let job = "wall";
  let points = [];
  let near = 0;
  const removal = () => points[0] && removalAt(planner, points[0], near);
  function ruling() {
    if (job === "wall") return points.length > 1 ? addingWalls(points) : void 0;
    if (job === "area") return points.length > 2 ? addingArea(points) : void 0;
    return job === "object" ? points[0] && addingObject(planner, points[0]) : removal();
  }
  function snapped(point) {
    const { width, height, walls = [], doors = [] } = planner.view.table;
    const ends = [...[...walls, ...doors].flatMap(({ from, to }) => [from, to]), ...points];
    const end = job === "wall" && ends[nearest(
      ends.map((each) => distance(each, point)),
      near
    )];
    return end || rounded([clamp(point[0], 0, width), clamp(point[1], 0, height)]);
  }
  async function send(chosen) {
    const { played } = planner.session;
    await makeRuling(planner, chosen);
    if (planner.session.played > played) points = [];
    redraw();
  }
  return {
    prompt: () => term(PROMPTS, job),
    tapped(point, within) {
      near = within;
      const last = points.at(-1);
      if (job === "object" || job === "remove") points = [snapped(point)];
      else if (!last || distance(last, point) > near) points = [...points, snapped(point)];
    },
    panel() {
      const ready = ruling();
      return /* @__PURE__ */ a2($, { children: [
        /* @__PURE__ */ a2(
          Picker,
          {
            legend: t2("Scenery", "Décor"),
            options: Object.keys(JOBS).map((each) => [each, term(JOBS, each)]),
            picked: job,
            onPick: (picked) => [job, points] = [picked, []]
          }
        ),
        /* @__PURE__ */ a2("div", { class: "row at-hand", children: [
          ready && /* @__PURE__ */ a2("button", { class: "primary grow", onClick: () => send(ready), children: `${ready.title}…` }, "send"),
          points.length > 0 ? /* @__PURE__ */ a2("button", { onClick: act(() => points = points.slice(0, -1)), children: t2("Undo the last tap", "Annuler le dernier point") }, "undo") : /* @__PURE__ */ a2("button", { class: "primary grow", onClick: () => planner.arrange(false), children: t2("Back to the game", "Reprendre la partie") }, "leave")
        ] })
      ] });
    },
    overlay(scale) {
      const outline = job === "remove" ? removal()?.outline ?? [] : points;
      return /* @__PURE__ */ a2($, { children: [
        /* @__PURE__ */ a2("path", { class: "way", d: pathData(job === "area" ? [...outline, ...outline.slice(0, 1)] : outline) }),
        outline.map((point) => /* @__PURE__ */ a2(At, { point, scale, children: /* @__PURE__ */ a2("circle", { class: "ring", r: outline.length > 1 ? 5 : 16 }) }))
      ] });
    }
  };
}

// src/screens/table/referee/desk.tsx
function openDesk(planner) {
  show(t2("The referee’s desk", "Le pupitre de l’arbitre"), (close) => /* @__PURE__ */ a2(Desk, { planner, close }));
}
function Desk({ planner, close }) {
  const { view, units } = planner;
  const [picked, pick] = s2((planner.inspected ?? planner.selected)?.id);
  const unit = unitIn(view, picked) ?? units[0];
  if (!catalogue(planner.ruleset)) return /* @__PURE__ */ a2(Loading, {});
  const item = (label, action) => /* @__PURE__ */ a2(MenuItem, { label, close, action }, label);
  const offer = (ruling, hint) => item(`${ruling.title}…`, () => makeRuling(planner, ruling, hint));
  const editScenery = () => planner.arrange(true, sceneryTool(planner));
  return /* @__PURE__ */ a2($, { children: [
    unit && /* @__PURE__ */ a2("div", { class: "stack", children: [
      /* @__PURE__ */ a2("label", { class: "field", children: [
        t2("Unit", "Unité"),
        /* @__PURE__ */ a2("select", { value: unit.id, onChange: (event) => pick(event.currentTarget.value), children: units.map((each) => /* @__PURE__ */ a2("option", { value: each.id, children: `${nameOf(each)} · ${sideName(view, each.side)}` })) })
      ] }),
      /* @__PURE__ */ a2("div", { class: "rulings", role: "group", "aria-label": nameOf(unit), children: rulingsOn(planner, unit).map((ruling) => offer(ruling, nameOf(unit))) })
    ] }),
    /* @__PURE__ */ a2("h3", { children: t2("The whole game", "Toute la partie") }),
    /* @__PURE__ */ a2("div", { class: "rulings", role: "group", "aria-label": t2("The whole game", "Toute la partie"), children: [
      view.status === "active" && item(t2("Move units freely", "Déplacer librement"), () => planner.arrange(true)),
      !view.pending && item(t2("Walls, areas and objects", "Murs, zones et objets"), editScenery),
      rulingsOnTheGame(planner).map((ruling) => offer(ruling))
    ] })
  ] });
}

// src/screens/table/menu.tsx
function openMenu(planner, takePicture) {
  show("Menu", (close) => /* @__PURE__ */ a2(
    Menu,
    {
      planner,
      close,
      items: /* @__PURE__ */ a2(Items, { planner, takePicture, close }),
      settings: planner.session.seat.bots.length > 0 && /* @__PURE__ */ a2(Pace, {})
    }
  ));
}
function Items({ planner, takePicture, close }) {
  const { session, view } = planner;
  const mayRule = planner.isReferee && view.status !== "finished";
  const maySave = view.status === "setup" && session.made?.sides;
  const save = () => saveAsPlaced(planner).catch(act((error) => session.complain(error)));
  const help = () => show(t2("How to play", "Comment jouer"), () => /* @__PURE__ */ a2(Help, { planner }));
  function pickFile({ currentTarget: { files } }) {
    if (files?.[0]) takePicture(files[0]);
    close();
  }
  return /* @__PURE__ */ a2($, { children: [
    mayRule && /* @__PURE__ */ a2(
      MenuItem,
      {
        label: t2("The referee’s desk", "Le pupitre de l’arbitre"),
        close,
        action: () => openDesk(planner)
      }
    ),
    /* @__PURE__ */ a2(MenuItem, { label: t2("How to play", "Comment jouer"), close, action: help }),
    maySave && /* @__PURE__ */ a2(MenuItem, { label: t2("Save as a scenario", "Enregistrer le scénario"), close, action: save }),
    /* @__PURE__ */ a2("label", { class: "button choice", children: [
      t2("Show a map’s picture under the walls…", "Afficher l’image d’une carte sous les murs…"),
      /* @__PURE__ */ a2("input", { class: "unseen", type: "file", onChange: pickFile })
    ] })
  ] });
}
function Pace() {
  return /* @__PURE__ */ a2(
    Picker,
    {
      legend: t2("The bot’s pace", "Rythme du robot"),
      options: [
        ["steady", t2("Steady", "Posé")],
        ["quick", t2("Quick", "Rapide")]
      ],
      picked: recall("quickBots") ? "quick" : "steady",
      onPick: (pace) => remember("quickBots", pace === "quick")
    }
  );
}

// src/play/forecast.tsx
function Chances({ planner, odds }) {
  const chances = knownChances(planner.style, odds);
  if (!chances.length) return null;
  return /* @__PURE__ */ a2("span", { class: "chances", children: chances.map(({ label, chance }) => /* @__PURE__ */ a2("span", { children: [
    /* @__PURE__ */ a2("b", { children: percent(chance) }),
    " ",
    label
  ] })) });
}
function Cost({ planner }) {
  const { cost, remaining } = planner.preview ?? {};
  if (typeof cost !== "number") return null;
  const left2 = typeof remaining === "number" && remaining >= 0 && planner.length(remaining);
  const within = planner.selected?.move_left_to_shoot;
  return /* @__PURE__ */ a2("p", { children: [
    t2("Costs ", "Coût : "),
    /* @__PURE__ */ a2("b", { children: planner.length(cost) }),
    left2 && t2(`, ${left2} left`, `, reste ${left2}`),
    ".",
    typeof within === "number" && (cost <= within ? t2(" Can still shoot.", " Peut encore tirer.") : t2(" Too far to shoot afterwards.", " Trop loin pour tirer ensuite."))
  ] });
}

// src/screens/table/choices.tsx
function ChoiceButtons({ planner, choices, kind = "choice" }) {
  return choices.map((choice) => /* @__PURE__ */ a2(
    "button",
    {
      class: kind,
      "data-operation": choice.operation,
      onClick: () => planner.play(choice),
      children: [
        /* @__PURE__ */ a2("span", { children: choice.label }),
        !planner.style.isEnding(choice) && /* @__PURE__ */ a2(Chances, { planner, odds: planner.forecast(choice) })
      ]
    },
    JSON.stringify([choice.operation, choice.body])
  ));
}
function TargetCard({ planner, target: target2 }) {
  const { unit, name, choices, isOpen } = target2;
  const picked = isOpen ? planner.inspected : void 0;
  const chance = planner.headline(target2);
  const attacks = _2(null);
  d2(() => {
    if (picked) attacks.current?.scrollIntoView({ block: "start" });
  }, [Boolean(picked)]);
  return /* @__PURE__ */ a2("div", { class: "target", children: [
    /* @__PURE__ */ a2("button", { class: "heading", "aria-expanded": isOpen, onClick: () => planner.pick(unit), children: [
      /* @__PURE__ */ a2(UnitBadge, { planner, unit }),
      /* @__PURE__ */ a2("span", { class: "grow", children: [
        /* @__PURE__ */ a2("b", { children: name }),
        /* @__PURE__ */ a2("small", { children: isOpen && !planner.style.groupOf?.(unit, planner.view) && rangeTo(planner, unit) })
      ] }),
      chance !== void 0 && /* @__PURE__ */ a2("span", { class: "percent", children: percent(chance) })
    ] }),
    isOpen && /* @__PURE__ */ a2("div", { class: "attacks", ref: attacks, children: [
      /* @__PURE__ */ a2(ChoiceButtons, { planner, choices }),
      /* @__PURE__ */ a2(Modifiers, { ruleset: planner.ruleset, modifiers: planner.forecast(choices[0])?.modifiers }),
      picked && /* @__PURE__ */ a2(Sheet, { planner, unit: picked })
    ] })
  ] });
}
function Choices({ planner }) {
  const { choices, targets, desk, style, view } = planner;
  const isAwaited = planner.awaited.length > 0;
  const aimed = new Set(targets.flatMap((target2) => target2.choices));
  const endings = choices.filter((choice) => style.isEnding(choice));
  const rest = choices.filter((choice) => !aimed.has(choice) && !endings.includes(choice));
  const suggestions = rest.filter(({ operation }) => operation === MOVE || desk.replaces?.includes(operation));
  const others = rest.filter((choice) => !suggestions.includes(choice));
  const areMoves = suggestions.every(({ operation }) => operation === MOVE);
  const verdict = isAwaited && desk.verdict?.();
  return /* @__PURE__ */ a2($, { children: [
    targets.map((target2) => /* @__PURE__ */ a2(TargetCard, { planner, target: target2 }, target2.unit.id)),
    targets.length > 0 && others.length > 0 && /* @__PURE__ */ a2("h3", { children: t2("Other actions", "Autres actions") }),
    /* @__PURE__ */ a2("div", { class: classes("choices", { answers: view.pending }), children: [
      /* @__PURE__ */ a2(ChoiceButtons, { planner, choices: others }),
      isAwaited && desk.extras?.()
    ] }),
    suggestions.length > 0 && /* @__PURE__ */ a2("details", { children: [
      /* @__PURE__ */ a2("summary", { children: areMoves ? t2("Suggested moves", "Mouvements suggérés") : "Suggestions" }),
      /* @__PURE__ */ a2("div", { class: "choices", children: /* @__PURE__ */ a2(ChoiceButtons, { planner, choices: suggestions }) })
    ] }),
    !planner.draft && (verdict || endings.length > 0) && // Its key takes the focus off a button that has been played, so that a second Enter plays nothing.
    /* @__PURE__ */ a2("div", { class: "row at-hand", children: [
      verdict,
      /* @__PURE__ */ a2(ChoiceButtons, { planner, choices: endings.slice(0, 1), kind: "grow ending" })
    ] }, planner.session.played)
  ] });
}

// src/play/start.tsx
function Start({ planner }) {
  const { session, choices, draft, view } = planner;
  const ready = choices.find(({ operation }) => operation === "ready");
  const mayStart = session.referee && !view.ready_check || choices.some(({ operation }) => operation === "start");
  if (!(ready || mayStart) || draft) return null;
  return /* @__PURE__ */ a2("div", { class: "row at-hand", children: /* @__PURE__ */ a2("button", { class: "primary grow", onClick: () => session.play(ready ?? { operation: "start", body: {} }), children: ready?.label ?? t2("Start the game", "Commencer la partie") }) });
}

// src/screens/table/panel.tsx
var COMMANDS_WITH_HINTS = 5;
function prompt(planner, bots) {
  const { view, awaited, selected, style } = planner;
  if (planner.tool) return planner.tool.prompt();
  if (planner.isArranging) return t2("Drag any unit anywhere.", "Faites glisser les unités où vous voulez.");
  if (view.awaits_opponent) return t2("Waiting for your opponent to join…", "En attente de votre adversaire…");
  if (view.status === "setup" && view.ready_check && view.you.side)
    return view.sides_ready?.includes(view.you.side) ? t2("Waiting for your opponent to be ready…", "Votre adversaire n’est pas encore prêt…") : t2("Look at the armies. Ready?", "Regardez les armées. Prêt ?");
  if (view.status === "setup")
    return planner.isDeploying ? t2("Place the units, then start.", "Placez les unités, puis commencez.") : t2("The game has not started.", "La partie n’a pas commencé.");
  if (view.status === "finished") {
    const winner = sideName(view, view.winner);
    if (!view.winner) return t2("The game is a draw.", "Partie nulle.");
    return view.winner === view.you.side ? t2(`Victory! You win with ${winner}.`, `Victoire ! Vous gagnez avec ${winner}.`) : t2(`Victory for ${winner}.`, `Victoire de ${winner}.`);
  }
  if (awaited.length && view.pending)
    return style.question?.(view) ?? view.pending.prompt ?? t2("Your answer?", "Votre réponse ?");
  if (awaited.length) {
    const who = planner.isReferee ? sideName(view, selected?.side ?? awaited[0].side) : t2("Your go", "À vous");
    return `${who}${t2(": ", " : ")}${awaited[0].unit && selected ? nameOf(selected) : term(style.terms, view.phase)}`;
  }
  const [first] = view.waiting_for;
  if (!first) return t2("Waiting for the referee…", "En attente de l’arbitre…");
  const name = sideName(view, first.side);
  return bots.plays(first.side) ? t2(`The bot plays ${name}…`, `Le robot joue ${name}…`) : t2(`Waiting for ${name}…`, `En attente de ${name}…`);
}
function Panel({ planner, bots }) {
  const { view, session, selected, inspected, draft } = planner;
  const { complaint, made } = session;
  const isAwaited = planner.awaited.length > 0;
  const isAiming = planner.targets.some(({ isOpen }) => isOpen);
  const shown = (isAiming ? selected : inspected) ?? selected ?? unitIn(view, view.waiting_for[0]?.unit);
  const isAlone = made && view.refereed && !made.isSolo && !session.log.some(({ seat }) => seat !== "referee" && seat !== view.you.seat);
  if (planner.tool)
    return /* @__PURE__ */ a2("section", { class: "panel", "aria-label": "Actions", children: planner.tool.panel() });
  return /* @__PURE__ */ a2("section", { class: "panel", "aria-label": "Actions", children: [
    complaint && /* @__PURE__ */ a2("p", { class: "fault", role: "alert", children: [
      complaint.text,
      " ",
      /* @__PURE__ */ a2(Cite, { ruleset: planner.ruleset, rule: complaint.rule })
    ] }),
    bots.isHalted && /* @__PURE__ */ a2("button", { class: "primary wide", onClick: act(() => bots.run()), children: t2("Let the bot play", "Laisser jouer le robot") }),
    isAlone && view.status !== "finished" && /* @__PURE__ */ a2("button", { class: "wide", onClick: () => shareSeats(planner), children: [
      /* @__PURE__ */ a2(Icon, { name: "link" }),
      t2("Invite the other players", "Inviter les autres joueurs")
    ] }),
    view.status === "finished" && /* @__PURE__ */ a2("a", { class: "button primary wide", href: "#/", children: t2("Play another game", "Jouer une autre partie") }),
    /* @__PURE__ */ a2(Correspondence, { planner }),
    !isAwaited && /* @__PURE__ */ a2(DiceHint, { planner, bots }),
    /* @__PURE__ */ a2(Conditions, { planner }),
    shown && /* @__PURE__ */ a2(UnitCard, { planner, unit: shown }),
    isAwaited && /* @__PURE__ */ a2(Hint, { planner }),
    isAwaited && planner.desk.panel?.(),
    (!isAwaited || !session.played) && /* @__PURE__ */ a2(Aims, { planner }),
    planner.isArranging ? /* @__PURE__ */ a2(Resume, { planner }) : view.status === "setup" ? /* @__PURE__ */ a2(Start, { planner }) : /* @__PURE__ */ a2(Choices, { planner }),
    !isAwaited && made?.isHandedOver && /* @__PURE__ */ a2(HandOver, { planner }),
    draft && /* @__PURE__ */ a2(DraftCard, { planner, draft })
  ] });
}
function DraftCard({ planner, draft }) {
  const { preview, ruleset } = planner;
  const problem = preview?.problem;
  return /* @__PURE__ */ a2("div", { class: "draft at-hand", role: "status", children: [
    problem ? /* @__PURE__ */ a2("p", { class: "fault", children: [
      worded(problem),
      " ",
      /* @__PURE__ */ a2(Cite, { ruleset, rule: problem.rule })
    ] }) : /* @__PURE__ */ a2($, { children: [
      /* @__PURE__ */ a2(Cost, { planner }),
      /* @__PURE__ */ a2(Chances, { planner, odds: preview }),
      /* @__PURE__ */ a2(Modifiers, { ruleset, modifiers: preview?.modifiers })
    ] }),
    /* @__PURE__ */ a2("div", { class: "row", children: [
      planner.mayShorten ? /* @__PURE__ */ a2("button", { class: "primary grow", onClick: () => planner.shorten(), children: t2("As far as it can go", "Aussi loin que possible") }, "shorten") : /* @__PURE__ */ a2("button", { class: "primary grow", disabled: Boolean(problem), onClick: () => planner.confirm(), children: draft.verb }, "confirm"),
      /* @__PURE__ */ a2("button", { onClick: act(() => planner.clear()), children: t2("Cancel", "Annuler") })
    ] })
  ] });
}
function Hint({ planner }) {
  if (planner.view.pending || planner.session.played > COMMANDS_WITH_HINTS) return null;
  const hints = [
    planner.ready.length > 1 && t2("Pick any ringed unit.", "Choisissez une unité cerclée."),
    planner.mayMove && planner.reach?.outline.length !== 0 && t2("Drag it, or tap the lit ground, to move.", "Faites glisser l’unité, ou touchez le sol éclairé."),
    planner.shortReach && t2("Stay inside the dashed line to keep your shot.", "Restez dans les pointillés pour garder votre tir.")
  ].filter(Boolean);
  return hints.length ? /* @__PURE__ */ a2("p", { class: "hint", children: hints.join(" ") }) : null;
}
function DiceHint({ planner: { view }, bots }) {
  if (view.dice_mode !== "entered" || !view.pending || !view.you.side || bots.plays(view.pending.side)) return null;
  const name = sideName(view, view.pending.side);
  return /* @__PURE__ */ a2("p", { class: "hint", children: t2(
    `Any dice are typed in with the answer of ${name}. Roll yours when they ask, and tell them the faces.`,
    `Les dés se saisissent avec la réponse du camp ${name}. Lancez les vôtres à sa demande, et annoncez-les.`
  ) });
}
function Resume({ planner }) {
  if (planner.draft) return null;
  return /* @__PURE__ */ a2("div", { class: "row at-hand", children: /* @__PURE__ */ a2("button", { class: "primary grow", onClick: () => planner.arrange(false), children: t2("Back to the game", "Reprendre la partie") }) });
}
function HandOver({ planner: { view, session } }) {
  const side = view.waiting_for[0]?.side;
  const token = side && session.made?.tokens?.sides[side];
  if (!token || side === view.you.side) return null;
  const name = sideName(view, side);
  const address2 = seatAddress({ ...session.seat, token }, "handover");
  function pass() {
    rememberGame({ ...session.made, address: address2 });
    location.replace(address2);
  }
  return /* @__PURE__ */ a2("div", { class: "row at-hand", children: /* @__PURE__ */ a2("button", { class: "primary grow", onClick: pass, children: t2(`Pass the screen to ${name}`, `Passer l’écran : ${name}`) }) });
}

// src/screens/table/picture.ts
function usePicture(session) {
  const [picture, setPicture] = s2(void 0);
  y2(() => void pictureOf(session.seat.id).then(setPicture), []);
  async function take(file) {
    const found = file.type.startsWith("image/") ? file : await pictureIn(file);
    if (found) {
      setPicture(found);
      await keepPicture(session.seat.id, found);
    } else session.complaint = { text: t2("That file holds no picture.", "Ce fichier ne contient pas d’image.") };
    redraw();
  }
  return [useObjectUrl(picture), take];
}

// src/screens/table/roster.tsx
var MOST_NAMED2 = 9;
function Roster({ planner }) {
  const { view, style, selected, inspected } = planner;
  const order = style.order?.(view) ?? [];
  const rank = (id) => order.includes(id) ? order.indexOf(id) : order.length;
  const units = planner.units.filter((unit) => !planner.isFallen(unit)).sort((one, other) => rank(one.id) - rank(other.id) || sideNumber(view, one.side) - sideNumber(view, other.side));
  return /* @__PURE__ */ a2("nav", { class: "roster", "aria-label": t2("Units", "Unités"), children: units.map((unit) => {
    const acting = unit === selected || view.waiting_for.some((each) => each.unit === unit.id);
    const states = { acting, inspected: unit === inspected, spent: !acting && style.isSpent(unit, view) };
    return /* @__PURE__ */ a2(
      "button",
      {
        class: classes("", states),
        tabIndex: -1,
        title: nameOf(unit),
        "data-repeats": true,
        onClick: () => planner.pick(unit),
        children: [
          /* @__PURE__ */ a2(UnitBadge, { planner, unit }),
          /* @__PURE__ */ a2("span", { class: classes("", { unseen: units.length > MOST_NAMED2 && !acting }), children: nameOf(unit) })
        ]
      },
      unit.id
    );
  }) });
}

// src/screens/table/screen.tsx
function TableScreen(address2) {
  return /* @__PURE__ */ a2(Seated, { seat: seatAt(address2) }, language);
}
function sitDown(seat) {
  const session = new Session(seat);
  const { style, desk } = GAMES[seat.ruleset];
  return { session, planner: new Planner(session, style, desk), bots: new Bots(session) };
}
function Seated({ seat }) {
  const [{ session, planner, bots }] = s2(() => sitDown(seat));
  d2(() => () => session.leave(), []);
  const isElsewhere = session.view && screenFor(session.view) !== "play";
  d2(() => {
    if (isElsewhere) location.replace(seatAddress(seat, screenFor(session.view)));
  }, [isElsewhere]);
  if (session.failure)
    return /* @__PURE__ */ a2(Page, { name: "home", children: [
      /* @__PURE__ */ a2("p", { class: "fault", role: "alert", children: session.failure }),
      /* @__PURE__ */ a2("a", { class: "button primary", href: "#/", children: t2("Pick a game", "Choisir une partie") })
    ] });
  if (!session.view || isElsewhere)
    return /* @__PURE__ */ a2(Page, { name: "home", children: [
      /* @__PURE__ */ a2(Loading, {}),
      /* @__PURE__ */ a2(Outage, { session })
    ] });
  planner.catchUp();
  return /* @__PURE__ */ a2(Table, { planner, bots });
}
function Table({ planner, bots }) {
  const { session, view } = planner;
  const [picture, takePicture] = usePicture(session);
  const [isReadingLog, setReadingLog] = s2(false);
  const isMine = planner.awaited.length > 0;
  const waited = prompt(planner, bots);
  d2(() => {
    document.title = `${isMine ? "● " : ""}${waited} · Escarmouche`;
  }, [isMine, waited]);
  return /* @__PURE__ */ a2(
    "main",
    {
      class: classes("play", { reading: isReadingLog, sending: session.isPlaying }),
      "data-version": view.version,
      "aria-busy": planner.isBusy,
      children: [
        /* @__PURE__ */ a2(Header, { planner, onMenu: () => openMenu(planner, takePicture) }),
        /* @__PURE__ */ a2(Roster, { planner }),
        /* @__PURE__ */ a2(Board, { planner, picture, children: [
          /* @__PURE__ */ a2(Bulletin, { session }),
          /* @__PURE__ */ a2(Outage, { session }),
          view.status === "finished" && /* @__PURE__ */ a2("p", { class: `result side-${sideNumber(view, view.winner)}`, children: [
            /* @__PURE__ */ a2(Icon, { name: "flag" }),
            /* @__PURE__ */ a2("span", { children: [
              waited,
              /* @__PURE__ */ a2("small", { children: whyItEnded(planner) })
            ] })
          ] })
        ] }),
        /* @__PURE__ */ a2("div", { class: classes("prompt", { mine: isMine, asked: isMine && view.pending }), children: [
          /* @__PURE__ */ a2("h1", { "aria-live": "polite", tabIndex: -1, children: waited }),
          /* @__PURE__ */ a2("button", { class: "flip", "data-repeats": true, "aria-pressed": isReadingLog, onClick: () => setReadingLog(!isReadingLog), children: t2("Log", "Journal") })
        ] }),
        /* @__PURE__ */ a2(Panel, { planner, bots }, JSON.stringify([planner.selected?.id, view.phase, view.pending?.id])),
        /* @__PURE__ */ a2(Log, { session })
      ]
    }
  );
}
function Header({ planner, onMenu }) {
  const { view, style, session } = planner;
  const { side } = view.you;
  const onlooker = planner.isReferee ? t2("Referee", "Arbitre") : t2("Spectator", "Spectateur");
  return /* @__PURE__ */ a2("header", { class: "bar", children: [
    /* @__PURE__ */ a2(Brand, {}),
    /* @__PURE__ */ a2("p", { class: "title", children: session.made?.title ?? rulesets()?.find(({ id }) => id === view.ruleset)?.name }),
    /* @__PURE__ */ a2("p", { class: "clock", children: [
      view.turn > 0 && /* @__PURE__ */ a2("b", { children: `${style.turnName()} ${view.turn}${view.last_turn ? ` / ${view.last_turn}` : ""}` }),
      view.status === "active" && /* @__PURE__ */ a2("span", { children: term(style.terms, view.phase) })
    ] }),
    /* @__PURE__ */ a2("p", { class: "you", children: [
      side && /* @__PURE__ */ a2(Badge, { side: sideNumber(view, side) }),
      /* @__PURE__ */ a2("span", { children: side ? sideName(view, side) : onlooker })
    ] }),
    /* @__PURE__ */ a2(LanguageSwitch, {}),
    /* @__PURE__ */ a2("button", { class: "tool", "aria-label": "Menu", onClick: onMenu, children: /* @__PURE__ */ a2(Icon, { name: "menu" }) })
  ] });
}

// src/screens/tape/phone.ts
function keepThePage() {
  navigator.serviceWorker?.register("site/worker.js", { scope: "./" }).catch(() => {
  });
}
function stayAwake() {
  let lock;
  const take = () => {
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => void 0);
  };
  take();
  document.addEventListener("visibilitychange", take);
  return () => {
    document.removeEventListener("visibilitychange", take);
    void lock?.then((held) => held?.release());
  };
}

// src/screens/tape/chooser.tsx
function Chooser() {
  d2(keepThePage, []);
  return /* @__PURE__ */ a2(Page, { name: "at-the-table", children: [
    /* @__PURE__ */ a2("header", { class: "stack", children: [
      /* @__PURE__ */ a2("h1", { children: t2("At the table", "Sur table") }),
      /* @__PURE__ */ a2("p", { class: "quiet", children: t2(
        "You move the miniatures and hold the tape. The phone keeps the turn, the wounds and the score.",
        "Vous déplacez les figurines et tenez le mètre. Le téléphone tient le tour, les blessures et le score."
      ) })
    ] }),
    rulesets()?.map(({ id, name }) => isKnown(id) && /* @__PURE__ */ a2(Shelf2, { ruleset: id, name }, id)) ?? /* @__PURE__ */ a2(Loading, {})
  ] });
}
function Shelf2({ ruleset, name }) {
  function offer({ id, name: title, briefing, game }) {
    const body = async () => ({ scenario: id, meta: { scenario: id } });
    return offerGame({ ruleset, title, briefing, sides: game.sides, body, isByTape: true, isDeployedByHand: true });
  }
  return /* @__PURE__ */ a2("section", { class: "stack", children: [
    /* @__PURE__ */ a2("h2", { children: name }),
    /* @__PURE__ */ a2("div", { class: "set-ups", children: [
      catalogue(ruleset)?.scenarios.map((each) => /* @__PURE__ */ a2("button", { "data-scenario": each.id, onClick: () => offer(each), children: [
        /* @__PURE__ */ a2(Miniature, { ruleset, game: each.game }),
        /* @__PURE__ */ a2("b", { class: "grow", children: each.name })
      ] }, each.id)),
      /* @__PURE__ */ a2("a", { class: "button", href: `#/build/${ruleset}?tape`, children: [
        /* @__PURE__ */ a2(Icon, { name: "upload" }),
        /* @__PURE__ */ a2("span", { class: "grow", children: t2("Pick or import your own forces", "Choisir ou importer vos forces") })
      ] })
    ] })
  ] });
}

// src/screens/tape/diagram.tsx
var WIDTH2 = 360;
var MARGIN2 = 18;
function Diagram({ planner }) {
  const { view, ruleset } = planner;
  const id = view.meta?.scenario;
  const scenario = catalogue(ruleset)?.scenarios.find((each) => each.id === id);
  return /* @__PURE__ */ a2($, { children: [
    scenario?.briefing && /* @__PURE__ */ a2("p", { children: scenario.briefing }),
    scenario && /* @__PURE__ */ a2(Plan, { planner, game: scenario.game }),
    !id && /* @__PURE__ */ a2("p", { class: "hint", children: t2(
      "Lay out the terrain and place the miniatures as you agree.",
      "Disposez le décor et placez les figurines d’un commun accord."
    ) }),
    /* @__PURE__ */ a2(Aims, { planner })
  ] });
}
function Plan({ planner, game }) {
  const { view, style, ruleset } = planner;
  const { width, height } = game.table;
  const scale = WIDTH2 / Math.max(width, height);
  const margin = MARGIN2 / scale;
  const placed = game.sides.flatMap(
    ({ units }) => units.flatMap(({ id, position }) => {
      const unit = unitIn(view, id);
      return unit && position ? [{ name: nameOf(unit), side: sideNumber(view, unit.side), position }] : [];
    })
  );
  const marks = style.marks({ ...view, sides: game.sides, objects: game.objects ?? [] });
  const where = (position) => position.map((each) => figure(each)).join(" ; ");
  return /* @__PURE__ */ a2("figure", { class: "diagram", children: [
    /* @__PURE__ */ a2(
      "svg",
      {
        viewBox: `${-margin} ${-margin} ${width + 1.3 * margin} ${height + 1.3 * margin}`,
        role: "img",
        "aria-label": t2("The set-up", "La mise en place"),
        children: [
          /* @__PURE__ */ a2(Ground, { table: game.table, game: ruleset, scale }),
          /* @__PURE__ */ a2(Graduations, { width, height, scale }),
          marks.map((mark) => /* @__PURE__ */ a2(Marker, { mark, side: sideNumber(view, mark.side), scale })),
          placed.map(({ side, position }, index) => /* @__PURE__ */ a2(At, { point: position, scale, class: `spot side-${side}`, children: [
            /* @__PURE__ */ a2("circle", { r: 8 }),
            /* @__PURE__ */ a2("text", { y: 3.5, children: index + 1 })
          ] }))
        ]
      }
    ),
    /* @__PURE__ */ a2("figcaption", { class: "hint", children: [
      `${figure(width)} × ${planner.length(height)}. `,
      t2(
        "Each place is across, then down, from the top left corner.",
        "Chaque place se lit vers la droite, puis vers le bas, depuis le coin en haut à gauche."
      )
    ] }),
    /* @__PURE__ */ a2("ol", { class: "places", children: [
      placed.map(({ name, side, position }, index) => /* @__PURE__ */ a2("li", { class: `side-${side}`, children: [
        /* @__PURE__ */ a2("i", { children: index + 1 }),
        /* @__PURE__ */ a2("span", { class: "grow", children: name }),
        /* @__PURE__ */ a2("small", { children: where(position) })
      ] })),
      marks.map(({ label, side, icon, position }) => /* @__PURE__ */ a2("li", { children: [
        /* @__PURE__ */ a2(Badge, { side: sideNumber(view, side), icon }),
        /* @__PURE__ */ a2("span", { class: "grow", children: label }),
        /* @__PURE__ */ a2("small", { children: where(position) })
      ] }))
    ] })
  ] });
}
function Graduations({ width, height, scale }) {
  const step = Math.max(width, height) > 45 ? 10 : 5;
  const along = (length) => Array.from({ length: Math.ceil(length / step) }, (_3, index) => index * step);
  return /* @__PURE__ */ a2("g", { class: "graduations", children: [
    along(width).map((x3) => /* @__PURE__ */ a2(At, { point: [x3, 0], scale, children: [
      /* @__PURE__ */ a2("path", { d: `M0 -3V${height * scale}` }),
      /* @__PURE__ */ a2("text", { y: -6, children: x3 })
    ] })),
    along(height).map((y3) => /* @__PURE__ */ a2(At, { point: [0, y3], scale, children: [
      /* @__PURE__ */ a2("path", { d: `M-3 0H${width * scale}` }),
      /* @__PURE__ */ a2("text", { x: -11, y: 4, children: y3 || "" })
    ] }))
  ] });
}

// src/screens/tape/forces.tsx
function Forces({ planner }) {
  const { view, units, style } = planner;
  const fallenLast = units.toSorted((one, other) => Number(planner.isFallen(one)) - Number(planner.isFallen(other)));
  return /* @__PURE__ */ a2("section", { class: "panel forces", "aria-label": t2("Forces", "Forces"), tabIndex: 0, children: view.sides.map(({ id, name }, index) => /* @__PURE__ */ a2("div", { class: `stack side-${index}`, children: [
    /* @__PURE__ */ a2("h2", { children: name }),
    /* @__PURE__ */ a2("small", { children: style.aimOf(id, view) }),
    fallenLast.map((unit) => unit.side === id && /* @__PURE__ */ a2(Card, { planner, unit }, unit.id))
  ] }, id)) });
}
function Card({ planner, unit }) {
  const { view, style } = planner;
  const isFallen = planner.isFallen(unit);
  const touching = unitIn({ units: view.contacts ?? {} }, unit.id) ?? [];
  const names = touching.flatMap((id) => unitIn(view, id) ?? []).map(nameOf);
  return /* @__PURE__ */ a2("article", { class: classes("unit-card", { out: isFallen }), children: [
    /* @__PURE__ */ a2("header", { children: [
      /* @__PURE__ */ a2(UnitBadge, { planner, unit }),
      /* @__PURE__ */ a2("h2", { children: nameOf(unit) }),
      !isFallen && style.isSpent(unit, view) && /* @__PURE__ */ a2("small", { children: t2("Has acted", "A agi") })
    ] }),
    /* @__PURE__ */ a2(Sheet, { planner, unit }),
    names.length > 0 && /* @__PURE__ */ a2("small", { children: t2(`In contact with ${names.join(", ")}`, `Au contact de ${names.join(", ")}`) })
  ] });
}

// src/screens/tape/allowance.tsx
function Allowance({ planner, unit }) {
  const { move_left: left2, move_left_to_shoot, can_shoot } = unit;
  if (!left2) return null;
  const toShoot = can_shoot ? left2 : move_left_to_shoot ?? void 0;
  return /* @__PURE__ */ a2("div", { class: "allowance", children: [
    /* @__PURE__ */ a2("div", { class: "ruler", "aria-hidden": true, children: /* @__PURE__ */ a2("span", { style: { width: `${Math.min(100, 100 * (toShoot ?? 0) / left2)}%` } }) }),
    /* @__PURE__ */ a2("p", { children: [
      toShoot !== void 0 && /* @__PURE__ */ a2("span", { class: "to-shoot", children: [
        /* @__PURE__ */ a2("b", { children: planner.length(toShoot) }),
        " ",
        t2("and still shoot", "et tirer encore")
      ] }),
      (toShoot ?? 0) < left2 && /* @__PURE__ */ a2("span", { children: [
        /* @__PURE__ */ a2("b", { children: planner.length(left2) }),
        " ",
        t2("at most", "au plus")
      ] })
    ] })
  ] });
}

// src/screens/tape/games.ts
function deskFor(planner) {
  const { ruleset, view } = planner;
  const isTravellersAnswer = ruleset === "traveller" && view.pending && view.pending.kind !== "table";
  return isTravellersAnswer || view.phase === "orders" ? GAMES[ruleset].desk(planner) : {};
}
function formationOf2(view, unit) {
  return view.phase !== "close_combat" && unit.formation || void 0;
}
function actorName(view, unit) {
  const formation = formationOf2(view, unit);
  return formation ? ownName({ id: formation }) : nameOf(unit);
}
function declaredMoves(view) {
  if (view.pending?.kind === "overwatch") return view.overwatch?.moves ?? [];
  const { pending } = view;
  return pending?.kind === "defensive_fire" ? [{ ...pending, unit: pending.mover }] : [];
}
function isRally({ operation }) {
  return operation === "morale/rally";
}
function withNames(view, text) {
  const formations = Object.values(view.units).map((unit) => unit.formation);
  const ids = /* @__PURE__ */ new Set([...Object.keys(view.doors ?? {}), ...formations]);
  return text.replace(/[\w-]+(\.[\w-]+)*/g, (word) => ids.has(word) ? ownName({ id: word }) : word);
}

// src/screens/tape/choices.tsx
function Choices2(props) {
  const { choices, targets, desk, style, view, session } = props.planner;
  const aimed = new Set(targets.flatMap((target2) => target2.choices));
  const [ending] = choices.filter((choice) => style.isEnding(choice));
  const rest = choices.filter(
    (choice) => !aimed.has(choice) && choice !== ending && !desk.replaces?.includes(choice.operation)
  );
  const isMove = ({ operation, needs }) => operation === "movement/move" && needs?.length;
  const isCharge = ({ body }) => rest.some((each) => isMove(each) && !each.body.in_contact) && body.in_contact;
  const moves = rest.filter((choice) => isMove(choice) && !isCharge(choice));
  const onThings = rest.filter(({ body }) => body.door ?? body.object ?? body.vehicle);
  const others = rest.filter((choice) => !isMove(choice) && !isCharge(choice) && !onThings.includes(choice));
  const verdict = desk.verdict?.();
  return /* @__PURE__ */ a2($, { children: [
    desk.panel?.(),
    /* @__PURE__ */ a2(Buttons, { ...props, choices: moves, kind: "choice move" }),
    targets.length > 0 && /* @__PURE__ */ a2(Targets, { ...props, targets }),
    others.length > 0 && moves.length + targets.length > 0 && /* @__PURE__ */ a2("h3", { children: t2("Other actions", "Autres actions") }),
    /* @__PURE__ */ a2("div", { class: classes("choices", { answers: view.pending }), children: /* @__PURE__ */ a2(Buttons, { ...props, choices: others }) }),
    onThings.length > 0 && /* @__PURE__ */ a2("details", { children: [
      /* @__PURE__ */ a2("summary", { children: t2("Doors and objects", "Portes et objets") }),
      /* @__PURE__ */ a2("div", { class: "choices", children: /* @__PURE__ */ a2(Buttons, { ...props, choices: onThings }) })
    ] }),
    (verdict || ending) && // Its key takes the focus off a button that has been played, so that a second Enter plays nothing.
    /* @__PURE__ */ a2("div", { class: "row at-hand", children: [
      verdict,
      ending && /* @__PURE__ */ a2(Buttons, { ...props, choices: [ending], kind: "grow ending" })
    ] }, session.played)
  ] });
}
function Targets({ targets, ...props }) {
  const [opened2, open2] = s2(targets.length === 1 ? targets[0].unit.id : void 0);
  return /* @__PURE__ */ a2($, { children: [
    /* @__PURE__ */ a2("h3", { children: t2("Targets", "Cibles") }),
    /* @__PURE__ */ a2("div", { class: "targets", children: targets.map(({ unit, name, choices }) => {
      const isOpen = unit.id === opened2;
      const direct = choices.length === 1 && choices[0].needs?.length ? choices[0] : void 0;
      const tap = () => direct ? props.measure(direct) : open2(isOpen ? void 0 : unit.id);
      return /* @__PURE__ */ a2("div", { class: "target", children: [
        /* @__PURE__ */ a2("button", { class: "heading", "aria-expanded": direct ? void 0 : isOpen, onClick: tap, children: [
          /* @__PURE__ */ a2(UnitBadge, { planner: props.planner, unit }),
          /* @__PURE__ */ a2("b", { class: "grow", children: name }),
          direct && /* @__PURE__ */ a2(Icon, { name: "target" })
        ] }),
        isOpen && !direct && /* @__PURE__ */ a2("div", { class: "attacks", children: /* @__PURE__ */ a2(Buttons, { ...props, choices }) })
      ] }, unit.id);
    }) })
  ] });
}
function Buttons({ planner, measure, choices, kind = "choice" }) {
  return choices.map((choice) => {
    const isMeasured = Boolean(choice.needs?.length) || isRally(choice);
    const hasOdds = !choice.needs?.length && !planner.style.isEnding(choice);
    return /* @__PURE__ */ a2(
      "button",
      {
        class: kind,
        "data-operation": choice.operation,
        onClick: () => isMeasured ? measure(choice) : planner.play(choice),
        children: [
          /* @__PURE__ */ a2("span", { children: [
            labelOf(planner, choice),
            isMeasured && "…"
          ] }),
          hasOdds && /* @__PURE__ */ a2(Chances, { planner, odds: planner.forecast(choice) })
        ]
      },
      JSON.stringify([choice.operation, choice.body])
    );
  });
}
function labelOf({ view, selected }, choice) {
  const label = withNames(view, choice.label);
  const name = selected && !view.pending ? actorName(view, selected) : void 0;
  const [, subject, action] = /^(.+?)\s?: (.+)$/.exec(label) ?? [];
  return action && subject === name ? action : label;
}

// src/screens/tape/passing.tsx
var REFEREE = "referee";
function nextSeat({ view, session: { made, seat } }) {
  const waited = view.waiting_for.map(({ side: side2 }) => side2);
  const [side] = waited;
  if (!made?.tokens || !side || waited.includes(view.you.side ?? view.you.seat)) return void 0;
  const { referee, sides } = made.tokens;
  if (side === REFEREE) return referee ? { name: t2("a referee", "un arbitre"), token: referee } : void 0;
  if (made.isHandedOver) return { name: sideName(view, side), token: sides[side] };
  const own = seatAt(parseAddress(made.address)).token;
  const owner = Object.keys(sides).find((each) => sides[each] === own);
  return owner && seat.token === referee ? { name: sideName(view, owner), token: own } : void 0;
}
function PassOn({ planner: { session }, next }) {
  const { made, seat } = session;
  const address2 = seatAddress({ ...seat, token: next.token }, "handover");
  function pass() {
    remember("lastSeat", { id: seat.id, address: address2 });
    if (made.isHandedOver) rememberGame({ ...made, address: address2 });
    location.replace(address2);
  }
  return /* @__PURE__ */ a2("div", { class: "row at-hand", children: /* @__PURE__ */ a2("button", { class: "primary grow", onClick: pass, children: t2(`Pass the phone to ${next.name}`, `Passer le téléphone : ${next.name}`) }) });
}

// src/screens/tape/measures.ts
import { withMeasures } from "./escarmouche.js";
var DIFFICULT = "difficult_distance";
var ON_FOOT2 = "on_foot";
var IN_A_LIST = /^(\w+)\.(\d+)\.(.+)$/;
var Measures = class {
  constructor(choice, view) {
    this.choice = choice;
    this.view = view;
    this.lines = linesOf(choice);
    this.focus = this.startOf(this.lines[0]);
  }
  choice;
  view;
  lines;
  /** Where the pad types. */
  focus;
  kindOf({ fields }) {
    const { operation } = this.choice;
    if (operation.startsWith("movement/")) return "move";
    return operation.startsWith("shooting/") || fields.target ? "shot" : "other";
  }
  unitOf({ fields }) {
    return unitIn(this.view, fields.unit ?? this.choice.body.unit);
  }
  /** The numbers that a line takes, in the order in which to ask for them. */
  numbersOf(line) {
    const needed = line.needs.filter((need) => !need.startsWith("crew_moves."));
    const isMove = this.kindOf(line) === "move";
    return [...needed, ...isMove ? [DIFFICULT] : [], ...line.fields.dismount ? [ON_FOOT2] : []];
  }
  /** A formation is measured once: each model has the figures of the one before, until it is given its own. */
  textOf(line, name) {
    const leader = this.leaderOf(line);
    return line.typed[name] || (leader ? this.textOf(leader, name) : "");
  }
  coverOf(line) {
    const leader = this.leaderOf(line);
    return line.fields.cover ?? (leader ? this.coverOf(leader) : "none");
  }
  open(line) {
    line.isOn = true;
    this.focus = this.startOf(line);
  }
  toggle(line) {
    if (!line.isOn) return this.open(line);
    line.isOn = false;
    const other = this.lines.find(({ isOn }) => isOn);
    if (line === this.focus.line && other) this.open(other);
  }
  add(lines2) {
    this.lines.push(...lines2);
    this.open(lines2[0]);
  }
  type(text) {
    const { line, name } = this.focus;
    if (name && isLength(text)) line.typed[name] = text;
  }
  /** Whether a line has more difficult ground than it has distance. */
  get isContradictory() {
    const isTooRough = (line) => (this.valueOf(line, DIFFICULT) ?? 0) > (this.valueOf(line, "distance") ?? NaN);
    return this.lines.some((line) => line.isOn && isTooRough(line));
  }
  /** Undefined until everything that is needed has been typed. */
  get command() {
    const lines2 = this.lines.filter(({ isOn }) => isOn);
    if (!lines2.length || this.isContradictory || !lines2.every((line) => this.isComplete(line))) return void 0;
    const own = lines2.find(({ list }) => !list);
    const body = own ? this.filledIn(own) : { ...this.choice.body };
    for (const { list } of this.lines)
      if (list) body[list] = lines2.filter((line) => line.list === list).map((line) => this.filledIn(line));
    return { operation: this.choice.operation, body };
  }
  valueOf(line, name) {
    return numberIn(this.textOf(line, name));
  }
  isComplete(line) {
    const isOptional = (name) => name === DIFFICULT || name === ON_FOOT2;
    return this.numbersOf(line).every((name) => isOptional(name) || this.valueOf(line, name) !== void 0);
  }
  filledIn(line) {
    const part = { crew_moves: void 0 };
    for (const name of this.numbersOf(line)) {
      const value = this.valueOf(line, name);
      if (value === void 0) continue;
      if (name === ON_FOOT2) part.crew_moves = Array(this.unitOf(line)?.crew).fill({ distance: value });
      else part[name] = value;
    }
    if (this.coverOf(line) !== "none") part.cover = this.coverOf(line);
    return withMeasures(line.fields, part);
  }
  leaderOf(line) {
    const formation = this.unitOf(line)?.formation;
    const before = formation ? this.lines.slice(0, this.lines.indexOf(line)) : [];
    return before.findLast((each) => each.isOn && this.unitOf(each)?.formation === formation);
  }
  startOf(line) {
    return { line, name: this.numbersOf(line)[0] };
  }
};
function isLength(text) {
  return /^\d{0,4}([.,]\d{0,2})?$/.test(text);
}
function linesOf({ body, needs = [] }) {
  const lineOf = (fields, needs2, list) => ({
    list,
    fields: structuredClone(fields),
    // Where to fire comes before how far that is.
    needs: needs2.toSorted((one, other) => Number(other === "at") - Number(one === "at")),
    typed: {},
    isOn: true
  });
  const lists = new Set(needs.flatMap((need) => IN_A_LIST.exec(need)?.[1] ?? []));
  const listed = [...lists].flatMap(
    (list) => body[list].map((item, index) => {
      const start = `${list}.${index}.`;
      const within = needs.filter((need) => need.startsWith(start)).map((need) => need.slice(start.length));
      return lineOf(item, within, list);
    })
  );
  const own = needs.filter((need) => !IN_A_LIST.test(need));
  return own.length || !listed.length ? [lineOf(body, own), ...listed] : listed;
}

// src/screens/tape/number-pad.tsx
function NumberPad({ text, onType }) {
  const keys = [..."123456789", t2(".", ","), "0"];
  return /* @__PURE__ */ a2("div", { class: "pad", role: "group", "aria-label": t2("Number pad", "Pavé numérique"), children: [
    keys.map((key) => /* @__PURE__ */ a2("button", { type: "button", "data-repeats": true, onClick: act(() => onType(text() + key)), children: key })),
    /* @__PURE__ */ a2(
      "button",
      {
        type: "button",
        "data-repeats": true,
        "aria-label": t2("Delete", "Effacer"),
        onClick: act(() => onType(text().slice(0, -1))),
        children: "⌫"
      }
    )
  ] });
}

// src/screens/tape/unit-picker.tsx
function UnitPicker({ planner, legend, among, picked, onPick }) {
  const toggle = (id) => onPick(picked.includes(id) ? picked.filter((each) => each !== id) : [...picked, id]);
  return /* @__PURE__ */ a2("fieldset", { class: "picker several", children: [
    /* @__PURE__ */ a2("legend", { children: legend }),
    among.map((id) => {
      const unit = unitIn(planner.view, id);
      return /* @__PURE__ */ a2("label", { children: [
        /* @__PURE__ */ a2("input", { type: "checkbox", checked: picked.includes(id), onChange: act(() => toggle(id)) }),
        /* @__PURE__ */ a2("span", { children: [
          unit && /* @__PURE__ */ a2(UnitBadge, { planner, unit }),
          unit ? nameOf(unit) : spelledOut(id.replaceAll(".", " "))
        ] })
      ] }, id);
    })
  ] });
}

// src/screens/tape/question.tsx
function Question({ planner, question }) {
  const { id, prompt: prompt3, asks, among = [] } = question;
  const [units, setUnits] = s2([]);
  const [typed] = s2({ text: "" });
  const distance2 = numberIn(typed.text);
  const answer = (body) => () => planner.play({ operation: "answer", body: { pending_id: id, ...body } });
  return /* @__PURE__ */ a2($, { children: [
    /* @__PURE__ */ a2("h2", { class: "asking", children: withNames(planner.view, prompt3 ?? "") }),
    asks === "units" && /* @__PURE__ */ a2(
      UnitPicker,
      {
        planner,
        legend: t2("Tick each one", "Cochez chacun"),
        among,
        picked: units,
        onPick: setUnits
      }
    ),
    asks === "distance" && /* @__PURE__ */ a2($, { children: [
      /* @__PURE__ */ a2("output", { class: "length typing", children: `${typed.text || "–"} ${planner.session.unitOfLength}` }),
      /* @__PURE__ */ a2(NumberPad, { text: () => typed.text, onType: (text) => isLength(text) && (typed.text = text) })
    ] }),
    /* @__PURE__ */ a2("div", { class: "row at-hand", children: [
      asks === "yes_no" && /* @__PURE__ */ a2($, { children: [
        /* @__PURE__ */ a2("button", { class: "grow ending", onClick: answer({ yes: false }), children: t2("No", "Non") }),
        /* @__PURE__ */ a2("button", { class: "grow ending", onClick: answer({ yes: true }), children: t2("Yes", "Oui") })
      ] }),
      asks === "units" && /* @__PURE__ */ a2("button", { class: "primary grow", onClick: answer({ units }), children: units.length ? t2(`Confirm (${units.length})`, `Confirmer (${units.length})`) : t2("Nobody", "Personne") }),
      asks === "distance" && /* @__PURE__ */ a2("button", { class: "primary grow", disabled: distance2 === void 0, onClick: answer({ distance: distance2 }), children: t2("Confirm", "Confirmer") })
    ] })
  ] });
}

// src/screens/tape/go.tsx
var UNTOLD = ["asked", "answered"];
function Go(props) {
  const { planner } = props;
  const { view, session } = planner;
  const { complaint, made } = session;
  const isAlone = made && view.refereed && !made.isSolo && !session.log.some(({ seat }) => seat !== "referee" && seat !== view.you.seat);
  return /* @__PURE__ */ a2("section", { class: "panel", "aria-label": "Actions", children: [
    complaint && /* @__PURE__ */ a2("p", { class: "fault", role: "alert", children: [
      withNames(view, complaint.text),
      " ",
      /* @__PURE__ */ a2(Cite, { ruleset: planner.ruleset, rule: complaint.rule })
    ] }),
    isAlone && view.status !== "finished" && /* @__PURE__ */ a2("button", { class: "wide", onClick: () => shareSeats(planner), children: [
      /* @__PURE__ */ a2(Icon, { name: "link" }),
      t2("Invite the other phone", "Inviter l’autre téléphone")
    ] }),
    /* @__PURE__ */ a2(Correspondence, { planner }),
    view.status === "setup" ? /* @__PURE__ */ a2(Diagram, { planner }) : /* @__PURE__ */ a2(News, { planner }),
    view.status === "setup" && /* @__PURE__ */ a2(Start, { planner }),
    view.status === "active" && /* @__PURE__ */ a2(Acting, { ...props }),
    view.status === "finished" && /* @__PURE__ */ a2("div", { class: "row at-hand", children: /* @__PURE__ */ a2("a", { class: "button primary grow", href: "#/tape", children: t2("Play another game", "Jouer une autre partie") }) })
  ] });
}
function Acting({ planner, measure }) {
  const { view, awaited, selected } = planner;
  const next = nextSeat(planner);
  if (next || !awaited.length)
    return /* @__PURE__ */ a2($, { children: [
      /* @__PURE__ */ a2(Aims, { planner }),
      next && /* @__PURE__ */ a2(PassOn, { planner, next })
    ] });
  if (view.pending?.kind === "table")
    return /* @__PURE__ */ a2(Question, { planner, question: view.pending }, view.pending.id);
  return /* @__PURE__ */ a2($, { children: [
    view.pending ? /* @__PURE__ */ a2(Declared, { planner }) : /* @__PURE__ */ a2(InHand, { planner }),
    /* @__PURE__ */ a2(Choices2, { planner, measure }, selected?.id)
  ] });
}
function News({ planner: { view, session } }) {
  const entry = session.log.findLast(({ events }) => events.some(({ type }) => !UNTOLD.includes(type)));
  if (!entry) return null;
  return /* @__PURE__ */ a2("div", { class: "news", role: "status", tabIndex: 0, children: entry.events.filter(({ type }) => !UNTOLD.includes(type)).map((event) => /* @__PURE__ */ a2("p", { "data-type": event.type, children: [
    /* @__PURE__ */ a2("span", { class: "grow", children: withNames(view, summaryOf(event)) }),
    event.rolls?.[0] && /* @__PURE__ */ a2("span", { class: "throw", children: /* @__PURE__ */ a2(Dice, { roll: event.rolls[0] }) })
  ] })) }, entry.version);
}
function InHand({ planner }) {
  const { view, ready, selected } = planner;
  if (!selected) return null;
  const keyOf2 = (unit) => "formation" in unit ? actorName(view, unit) : unit.id;
  const actors = ready.filter((unit, index) => ready.findIndex((each) => keyOf2(each) === keyOf2(unit)) === index);
  return /* @__PURE__ */ a2($, { children: [
    actors.length > 1 && /* @__PURE__ */ a2("div", { class: "actors", role: "group", "aria-label": t2("Who acts", "Qui agit"), children: actors.map((unit) => /* @__PURE__ */ a2(
      "button",
      {
        "data-repeats": true,
        "aria-pressed": keyOf2(unit) === keyOf2(selected),
        onClick: () => planner.pick(unit),
        children: [
          /* @__PURE__ */ a2(UnitBadge, { planner, unit }),
          actorName(view, unit)
        ]
      },
      unit.id
    )) }),
    /* @__PURE__ */ a2("article", { class: "unit-card", children: [
      /* @__PURE__ */ a2("header", { children: [
        /* @__PURE__ */ a2(UnitBadge, { planner, unit: selected }),
        /* @__PURE__ */ a2("h2", { children: actorName(view, selected) })
      ] }),
      /* @__PURE__ */ a2(Sheet, { planner, unit: selected }),
      (planner.mayMove || planner.session.isRemembered) && /* @__PURE__ */ a2(Allowance, { planner, unit: selected })
    ] })
  ] });
}
function Declared({ planner }) {
  const namesOf = (ids) => ids.flatMap((id) => unitIn(planner.view, id) ?? []).map(nameOf).join(", ");
  return declaredMoves(planner.view).map(({ unit, distance: distance2, in_contact }) => {
    const charged = namesOf(in_contact ?? []);
    return /* @__PURE__ */ a2("p", { class: "declared", children: [
      namesOf([unit]),
      t2(" moves ", " parcourt "),
      /* @__PURE__ */ a2("b", { children: planner.length(distance2 ?? 0) }),
      charged && t2(`, into contact with ${charged}`, `, au contact de ${charged}`),
      "."
    ] });
  });
}

// src/screens/tape/line.tsx
var NUMBERS = {
  at: ["The target has moved", "La cible a parcouru"],
  distance: ["Distance", "Distance"],
  [DIFFICULT]: ["Of which difficult", "Dont difficile"],
  [ON_FOOT2]: ["Then on foot", "Puis à pied"]
};
function LineFields(props) {
  const { planner, measures, line } = props;
  const kind = measures.kindOf(line);
  const unit = measures.unitOf(line);
  return /* @__PURE__ */ a2("div", { class: "line-fields", children: [
    kind === "move" && unit && /* @__PURE__ */ a2(Allowance, { planner, unit }),
    /* @__PURE__ */ a2("div", { class: "lengths", children: measures.numbersOf(line).map((name) => /* @__PURE__ */ a2(Length, { ...props, name }, name)) }),
    kind === "shot" && /* @__PURE__ */ a2(ShotFields, { ...props }),
    kind === "move" && /* @__PURE__ */ a2(MoveFields, { ...props }),
    isRally(measures.choice) && /* @__PURE__ */ a2(Enemies, { ...props, field: "in_contact", legend: t2("Ends his retreat against", "Finit sa retraite contre") })
  ] });
}
function Length({ planner, measures, line, name }) {
  const take = act(() => measures.focus = { line, name });
  const type = act(({ currentTarget }) => {
    measures.focus = { line, name };
    measures.type(currentTarget.value);
  });
  const isFromCentres = planner.ruleset === "epic" && name === "distance" && measures.kindOf(line) === "shot";
  return /* @__PURE__ */ a2("label", { class: classes("length", { typing: measures.focus.name === name }), children: [
    /* @__PURE__ */ a2("small", { children: [
      term(NUMBERS, name.split(".").at(-1)),
      isFromCentres && t2(", centre to centre", ", de centre à centre")
    ] }),
    /* @__PURE__ */ a2("span", { class: "row", children: [
      /* @__PURE__ */ a2(
        "input",
        {
          inputMode: "none",
          autocomplete: "off",
          value: line.typed[name] ?? "",
          placeholder: measures.textOf(line, name) || "–",
          onFocus: take,
          onInput: type
        }
      ),
      planner.session.unitOfLength
    ] })
  ] });
}
function ShotFields(props) {
  const { planner, measures, line } = props;
  const movers = unitIn(planner.view, line.fields.target)?.formation;
  const targets = enemiesOf(props).filter(
    (enemy) => !planner.view.pending || movers && enemy.formation === movers
  );
  return /* @__PURE__ */ a2($, { children: [
    /* @__PURE__ */ a2(
      Picker,
      {
        legend: t2("Cover", "Couvert"),
        options: [
          ["none", t2("None", "Aucun")],
          ["light", t2("Light", "Léger")],
          ["heavy", t2("Heavy", "Lourd")]
        ],
        picked: measures.coverOf(line),
        onPick: (cover) => line.fields.cover = cover
      }
    ),
    line.list && targets.length > 1 && /* @__PURE__ */ a2("label", { class: "field", children: [
      t2("Target", "Cible"),
      /* @__PURE__ */ a2(
        "select",
        {
          value: line.fields.target,
          onChange: act(({ currentTarget }) => line.fields.target = currentTarget.value),
          children: targets.map((enemy) => /* @__PURE__ */ a2("option", { value: enemy.id, children: nameOf(enemy) }, enemy.id))
        }
      )
    ] })
  ] });
}
function MoveFields(props) {
  const { planner, measures, line } = props;
  const companion = unitIn(planner.view, line.fields.companion);
  const toggleDismount = act(() => {
    line.fields.dismount = !line.fields.dismount;
    measures.open(line);
  });
  return /* @__PURE__ */ a2($, { children: [
    measures.unitOf(line)?.can_dismount && /* @__PURE__ */ a2("label", { class: "field flag", children: [
      /* @__PURE__ */ a2("input", { type: "checkbox", checked: Boolean(line.fields.dismount), onChange: toggleDismount }),
      t2("The crew dismounts", "L’équipage met pied à terre")
    ] }),
    /* @__PURE__ */ a2(Enemies, { ...props, field: "in_contact", legend: t2("Ends in contact with", "Finit au contact de") }),
    companion && /* @__PURE__ */ a2(
      Enemies,
      {
        ...props,
        field: "companion_in_contact",
        legend: t2(`${nameOf(companion)} ends in contact with`, `${nameOf(companion)} finit au contact de`)
      }
    ),
    planner.ruleset === "traveller" && /* @__PURE__ */ a2(Enemies, { ...props, field: "passes", legend: t2("Runs close past", "Passe tout près de") })
  ] });
}
function Enemies(props) {
  const { planner, measures, line, field, legend } = props;
  const picked = line.fields[field] ?? [];
  const picker = /* @__PURE__ */ a2(
    UnitPicker,
    {
      planner,
      legend,
      among: enemiesOf(props).map(({ id }) => id),
      picked,
      onPick: (picked2) => line.fields[field] = picked2
    }
  );
  if (measures.lines.length === 1) return picker;
  return /* @__PURE__ */ a2("details", { children: [
    /* @__PURE__ */ a2("summary", { children: picked.length ? `${legend} (${picked.length})` : `${legend}…` }),
    picker
  ] });
}
function enemiesOf({ planner, measures }) {
  return planner.units.filter((unit) => unit.side !== measures.choice.side && !planner.isFallen(unit));
}
function summaryOf2({ planner, measures, line }) {
  const isShot = measures.kindOf(line) === "shot";
  if (!line.isOn) return isShot ? t2("Holds fire", "Ne tire pas") : t2("Stays", "Ne bouge pas");
  const distance2 = measures.valueOf(line, "distance");
  const cover = measures.coverOf(line);
  const notes = [
    distance2 === void 0 ? t2("To measure", "À mesurer") : planner.length(distance2),
    cover !== "none" && term(COVER, cover),
    line.fields.in_contact?.length && t2("contact", "contact"),
    line.fields.dismount && t2("dismounts", "à pied")
  ];
  return notes.filter(Boolean).join(" · ");
}

// src/screens/tape/seat.ts
import { ProblemError as ProblemError9 } from "./escarmouche.js";
var TapeSession = class extends Session {
  address = seatAddress(this.seat, "tape");
  /** The address holds the seat's token, so no seat is given another's view. */
  kept = [recall("lastSeat")].find((last) => last?.address === this.address);
  get view() {
    return super.view ?? this.kept?.view;
  }
  /** Whether the view is the one that was kept, and the server has yet to be heard from. */
  get isRemembered() {
    return !this.game.view;
  }
  get unitOfLength() {
    return rulesets()?.find(({ id }) => id === this.seat.ruleset)?.unit ?? this.kept?.unitOfLength ?? "";
  }
  /** Keeps the view for a day with no signal. That of a seat which the server refuses is dropped. */
  keep() {
    const { address: address2, view, unitOfLength } = this;
    if (this.failure) {
      if (recall("lastSeat")?.address === address2) remember("lastSeat", null);
    } else if (view?.measure_mode === "entered")
      remember("lastSeat", { id: this.seat.id, address: address2, view, unitOfLength });
  }
  /** A malformed command's words are about its fields, which mean nothing to a player. */
  complain(error, isOwnSeat = true) {
    super.complain(error, isOwnSeat);
    if (error instanceof ProblemError9 && error.code === "malformed") this.complaint = { text: doesNotFit() };
  }
};
function doesNotFit() {
  return t2("That does not fit. Check what you entered.", "Cela ne va pas. Vérifiez votre saisie.");
}
var TapePlanner = class extends Planner {
  constructor(session) {
    super(session, GAMES[session.seat.ruleset].style, deskFor);
    this.session = session;
  }
  session;
  length(value) {
    return `${figure(value)} ${this.session.unitOfLength}`;
  }
};

// src/screens/tape/measuring.tsx
function Measuring({ planner, choice, close }) {
  const [measures] = s2(() => new Measures(choice, planner.view));
  const { command, focus } = measures;
  const verb = verbOf(measures);
  d2(() => {
    planner.session.complaint = void 0;
    if (command) planner.propose({ ...command, verb, lines: [] });
    else act(() => planner.clear())();
  }, [JSON.stringify(command)]);
  const isReady = command && planner.preview?.legal && !planner.isPreviewing && !planner.session.isPlaying;
  return /* @__PURE__ */ a2("section", { class: "measuring", "aria-label": verb, children: [
    /* @__PURE__ */ a2("header", { children: [
      /* @__PURE__ */ a2("h2", { children: withNames(planner.view, choice.label) }),
      /* @__PURE__ */ a2("button", { class: "tool", "aria-label": t2("Cancel", "Annuler"), onClick: close, children: /* @__PURE__ */ a2(Icon, { name: "close" }) })
    ] }),
    /* @__PURE__ */ a2("div", { class: "lines", children: [
      measures.lines.map((line, index) => /* @__PURE__ */ a2(LineCard, { planner, measures, line }, index)),
      /* @__PURE__ */ a2(MoreLines, { planner, measures })
    ] }),
    /* @__PURE__ */ a2(Forecast, { planner, measures }),
    focus.name && /* @__PURE__ */ a2(
      NumberPad,
      {
        text: () => measures.focus.line.typed[measures.focus.name] ?? "",
        onType: (text) => measures.type(text)
      }
    ),
    /* @__PURE__ */ a2("button", { class: "primary confirm", disabled: !isReady, onClick: () => planner.confirm(), children: verb })
  ] });
}
function verbOf(measures) {
  const verbs = { shot: t2("Fire", "Feu"), move: t2("Move", "Se déplacer"), other: t2("Confirm", "Confirmer") };
  return verbs[measures.kindOf(measures.lines[0])];
}
function LineCard({ planner, measures, line }) {
  const isOpen = line === measures.focus.line && line.isOn;
  const card = _2(null);
  d2(() => {
    if (isOpen) card.current?.scrollIntoView({ block: "nearest" });
  }, [isOpen]);
  const fields = /* @__PURE__ */ a2(LineFields, { planner, measures, line });
  if (measures.lines.length === 1 && line.isOn) return fields;
  const named = [line.fields.unit, line.fields.target].flatMap((id) => unitIn(planner.view, id) ?? []);
  const title = named.map(nameOf).join(" → ") + (line.fields.weapon ? ` (${spelledOut(`${line.fields.weapon}`)})` : "");
  return /* @__PURE__ */ a2("div", { class: classes("line", { open: isOpen, off: !line.isOn }), ref: card, children: [
    /* @__PURE__ */ a2("div", { class: "row", children: [
      line.list && /* @__PURE__ */ a2("input", { type: "checkbox", "aria-label": title, checked: line.isOn, onChange: act(() => measures.toggle(line)) }),
      /* @__PURE__ */ a2("button", { class: "grow", "data-repeats": true, "aria-expanded": isOpen, onClick: act(() => measures.open(line)), children: [
        /* @__PURE__ */ a2("b", { children: title }),
        /* @__PURE__ */ a2("small", { children: summaryOf2({ planner, measures, line }) })
      ] })
    ] }),
    isOpen && fields
  ] });
}
function MoreLines({ planner, measures }) {
  const { choice, lines: lines2 } = measures;
  const last = lines2.at(-1);
  const add = (label, more) => /* @__PURE__ */ a2("button", { class: "choice", onClick: act(() => measures.add(more())), children: [
    /* @__PURE__ */ a2(Icon, { name: "plus" }),
    /* @__PURE__ */ a2("span", { class: "grow", children: label })
  ] });
  if (last.list === "further_targets")
    return add(t2("Another target", "Une autre cible"), () => linesOf(choice).slice(-1));
  if (!planner.view.pending || !last.list) return null;
  const isTaken = ({ fields }) => !fields.skill && lines2.some((line) => line.fields.unit === fields.unit);
  return planner.choices.filter((each) => each.operation === choice.operation && each.needs?.length && !isTaken(linesOf(each)[0])).map((each) => add(withNames(planner.view, each.label), () => linesOf(each)));
}
function Forecast({ planner, measures }) {
  return /* @__PURE__ */ a2("div", { class: classes("forecast", { stale: planner.isPreviewing }), role: "status", children: /* @__PURE__ */ a2(Outlook, { planner, measures }) });
}
function Outlook({ planner, measures }) {
  const { preview, ruleset, session, view } = planner;
  const problem = preview?.problem;
  const refusal = problem && { text: problem.errors?.length ? doesNotFit() : problem.detail, rule: problem.rule };
  const fault = session.complaint ?? refusal;
  if (measures.isContradictory)
    return /* @__PURE__ */ a2("p", { class: "fault", children: t2("The difficult ground is part of the distance.", "Le terrain difficile fait partie de la distance.") });
  if (fault)
    return /* @__PURE__ */ a2("p", { class: "fault", children: [
      withNames(view, fault.text),
      " ",
      /* @__PURE__ */ a2(Cite, { ruleset, rule: fault.rule })
    ] });
  if (!preview) return /* @__PURE__ */ a2("p", { class: "hint", children: t2("Measure it on the table.", "Mesurez sur la table.") });
  const count = `${measures.lines.filter(({ isOn }) => isOn).length} / ${measures.lines.length}`;
  return /* @__PURE__ */ a2($, { children: [
    measures.lines.length === 1 && /* @__PURE__ */ a2(Cost, { planner }),
    measures.lines.length > 1 && measures.kindOf(measures.lines[0]) === "move" && /* @__PURE__ */ a2("p", { children: t2(`Models that move: ${count}.`, `Figurines qui bougent : ${count}.`) }),
    /* @__PURE__ */ a2(Chances, { planner, odds: preview }),
    /* @__PURE__ */ a2(Modifiers, { ruleset, modifiers: preview.modifiers })
  ] });
}

// src/screens/tape/menu.tsx
function openMenu2(planner) {
  show("Menu", (close) => /* @__PURE__ */ a2(Menu, { planner, close, settings: planner.session.made?.isSolo && /* @__PURE__ */ a2(Facing, {}) }));
}
function Facing() {
  return /* @__PURE__ */ a2(
    Picker,
    {
      legend: t2("The screen", "L’écran"),
      options: [
        ["fixed", t2("Stays upright", "Reste droit")],
        ["turning", t2("Faces whoever plays", "Se tourne vers qui joue")]
      ],
      picked: recall("facesThePlayer") ? "turning" : "fixed",
      onPick: (picked) => remember("facesThePlayer", picked === "turning")
    }
  );
}

// src/screens/tape/screen.tsx
function TapeScreen(address2) {
  return address2.id ? /* @__PURE__ */ a2(Seated2, { seat: seatAt(address2) }, language) : /* @__PURE__ */ a2(Chooser, {});
}
function ResumeScreen() {
  d2(() => location.replace(recall("lastSeat")?.address ?? "#/tape"), []);
  return null;
}
function Seated2({ seat }) {
  const [planner] = s2(() => new TapePlanner(new TapeSession(seat)));
  const { session } = planner;
  const { view, failure } = session;
  const isElsewhere = view && screenFor(view) !== "tape";
  d2(() => () => session.leave(), []);
  d2(keepThePage, []);
  d2(() => session.keep(), [view, failure, session.unitOfLength]);
  d2(() => {
    if (isElsewhere) location.replace(seatAddress(seat, screenFor(view)));
  }, [isElsewhere]);
  if (failure)
    return /* @__PURE__ */ a2(Page, { name: "home", children: [
      /* @__PURE__ */ a2("p", { class: "fault", role: "alert", children: failure }),
      /* @__PURE__ */ a2("a", { class: "button primary", href: "#/tape", children: t2("Pick a game", "Choisir une partie") })
    ] });
  if (!view || isElsewhere)
    return /* @__PURE__ */ a2(Page, { name: "home", children: [
      /* @__PURE__ */ a2(Loading, {}),
      /* @__PURE__ */ a2(Outage, { session })
    ] });
  planner.catchUp();
  return /* @__PURE__ */ a2(AtTheTable, { planner });
}
function AtTheTable({ planner }) {
  const { session, view, style } = planner;
  const [tab, setTab] = s2("go");
  const [measured, setMeasured] = s2();
  const choice = measured?.version === view.version ? measured.choice : void 0;
  const side = sideInHand(planner);
  const isOver = view.status === "finished";
  const isTurned = session.made?.isSolo && recall("facesThePlayer") && sideNumber(view, side) % 2 === 1;
  d2(() => isOver ? void 0 : stayAwake(), [isOver]);
  function putDown() {
    planner.clear();
    session.complaint = void 0;
    setMeasured(void 0);
  }
  return /* @__PURE__ */ a2(
    "main",
    {
      class: classes(`tape side-${sideNumber(view, side)}`, { turned: isTurned, sending: session.isPlaying }),
      "data-version": view.version,
      "aria-busy": planner.isBusy || session.isRemembered,
      children: [
        /* @__PURE__ */ a2("header", { class: "bar", children: [
          /* @__PURE__ */ a2(Brand, {}),
          /* @__PURE__ */ a2("p", { class: "clock", children: [
            view.turn > 0 && /* @__PURE__ */ a2("b", { children: `${style.turnName()} ${view.turn}${view.last_turn ? ` / ${view.last_turn}` : ""}` }),
            view.status === "active" && /* @__PURE__ */ a2("span", { children: term(style.terms, view.phase) })
          ] }),
          /* @__PURE__ */ a2(LanguageSwitch, {}),
          /* @__PURE__ */ a2("button", { class: "tool", "aria-label": "Menu", onClick: () => openMenu2(planner), children: /* @__PURE__ */ a2(Icon, { name: "menu" }) })
        ] }),
        /* @__PURE__ */ a2(Outage, { session }),
        choice ? /* @__PURE__ */ a2(Measuring, { planner, choice, close: putDown }) : /* @__PURE__ */ a2($, { children: [
          /* @__PURE__ */ a2("div", { class: classes("prompt", { waiting: !isOver && !planner.awaited.length }), children: [
            sideNumber(view, side) >= 0 && /* @__PURE__ */ a2(Badge, { side: sideNumber(view, side) }),
            /* @__PURE__ */ a2("h1", { "aria-live": "polite", tabIndex: -1, children: prompt2(planner) })
          ] }),
          tab === "go" && /* @__PURE__ */ a2(
            Go,
            {
              planner,
              measure: (choice2) => setMeasured({ choice: choice2, version: view.version })
            },
            view.version
          ),
          tab === "forces" && /* @__PURE__ */ a2(Forces, { planner }),
          tab === "log" && /* @__PURE__ */ a2(Log, { session }),
          tab === "set-up" && /* @__PURE__ */ a2("section", { class: "panel", tabIndex: 0, children: /* @__PURE__ */ a2(Diagram, { planner }) }),
          /* @__PURE__ */ a2(Tabs, { tab, onPick: setTab })
        ] })
      ]
    }
  );
}
function Tabs({ tab, onPick }) {
  const tabs = [
    ["go", "target", t2("Play", "Jouer")],
    ["forces", "shield", t2("Forces", "Forces")],
    ["log", "menu", t2("Log", "Journal")],
    ["set-up", "flag", t2("Set-up", "Mise en place")]
  ];
  return /* @__PURE__ */ a2("nav", { class: "tabs", children: tabs.map(([name, icon, label]) => /* @__PURE__ */ a2("button", { "data-repeats": true, "aria-pressed": name === tab, onClick: () => onPick(name), children: [
    /* @__PURE__ */ a2(Icon, { name: icon }),
    label
  ] }, name)) });
}
function sideInHand({ view, awaited, selected }) {
  if (view.status !== "active") return view.winner;
  return view.pending?.side ?? selected?.side ?? (awaited[0] ?? view.waiting_for[0])?.side;
}
function prompt2(planner) {
  const { view, awaited, style } = planner;
  const side = sideInHand(planner);
  const name = side && side !== REFEREE ? sideName(view, side) : t2("The referee", "L’arbitre");
  if (view.status === "setup") return t2("Set the table", "Dressez la table");
  if (view.status === "finished")
    return view.winner ? t2(`Victory for ${name}`, `Victoire : ${name}`) : t2("The game is a draw", "Partie nulle");
  if (!awaited.length) return t2(`Waiting: ${name}`, `En attente : ${name}`);
  if (view.pending?.kind === "table") return t2(`${name}: look at the table`, `${name} : regardez la table`);
  if (view.pending) return style.question?.(view) ?? t2(`${name}: your answer?`, `${name} : votre réponse ?`);
  return t2(`${name}: your go`, `${name} : à vous`);
}

// src/main.tsx
var SCREENS = /* @__PURE__ */ new Map([
  ["build", BuilderScreen],
  ["handover", HandoverScreen],
  ["join", JoinScreen],
  ["odds", CalculatorScreen],
  ["play", TableScreen],
  ["resume", ResumeScreen],
  ["tape", TapeScreen]
]);
var address = here();
var visits = 0;
function App() {
  const Screen = SCREENS.get(address.screen) ?? HomeScreen;
  return /* @__PURE__ */ a2($, { children: [
    /* @__PURE__ */ a2(Screen, { ...address }, visits),
    /* @__PURE__ */ a2(Dialogs, {}),
    /* @__PURE__ */ a2(Shield, {}),
    TEXTURES
  ] });
}
function arrive() {
  address = here();
  visits++;
  dismissAll();
  document.title = "Escarmouche";
  scrollTo(0, 0);
  redraw();
}
drawWith(() => {
  document.documentElement.lang = language;
  const hadFocus = document.activeElement !== document.body;
  J(/* @__PURE__ */ a2(App, {}), document.body);
  if (hadFocus && document.activeElement === document.body)
    document.querySelector(".prompt h1")?.focus({ preventScroll: true });
});
guardAgainstDoubleTaps();
addEventListener("hashchange", arrive);
addEventListener("online", redraw);
addEventListener("offline", redraw);
redraw();
