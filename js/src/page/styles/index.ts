import base from './base.css'
import blocks from './blocks.css'
import controls from './controls.css'
import frames from './frames.css'
import sky from './sky.css'

export const STYLES = base + controls + frames + blocks + sky
