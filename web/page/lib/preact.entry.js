export { render, Fragment } from 'preact'
export { useEffect, useLayoutEffect, useMemo, useReducer, useRef, useState } from 'preact/hooks'
export { jsx, jsxs } from 'preact/jsx-runtime'
