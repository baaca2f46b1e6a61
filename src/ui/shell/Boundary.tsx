import { Component, type ReactNode } from 'react';
import { Trouble } from './Trouble.tsx';

/** Catches a crash, and offers to draw its screen afresh. A match then reopens from its save. */
export class Boundary extends Component<{ children: ReactNode }, { crash: string | null }> {
  override state = { crash: null };

  static getDerivedStateFromError(error: unknown) {
    return { crash: error instanceof Error ? error.message : String(error) };
  }

  override render() {
    if (this.state.crash === null) return this.props.children;
    return (
      <Trouble title="The table tipped over" retry={{ label: 'Resume', run: () => this.setState({ crash: null }) }}>
        Something went wrong while drawing this screen, but no move is lost. ({this.state.crash})
      </Trouble>
    );
  }
}
